"""The OpenAPI description, made from the operations as they are declared."""

import json
import re
from functools import cache
from http import HTTPStatus
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from scorepad.api.replies import Failure
from scorepad.api.routing import OPERATIONS, PREFIX, Key, Operation, Reply, View

_PLACEHOLDER = re.compile(r"<(?:(int):)?(\w+)>")
_SCHEMAS = "#/components/schemas/{model}"


@Operation("GET", "/openapi.json", Key.NONE, {200: None})
def description() -> Reply:
    """This description."""
    return Reply(_description())


@cache
def _description() -> bytes:
    shapes: list[type[BaseModel]] = [
        Failure,
        *(s for op, _ in OPERATIONS for s in (op.body, *op.replies.values()) if s),
    ]
    _, schemas = models_json_schema(
        [(shape, "validation") for shape in dict.fromkeys(shapes)], ref_template=_SCHEMAS
    )
    paths: dict[str, Any] = {}
    for operation, view in OPERATIONS:
        path = paths.setdefault(_PLACEHOLDER.sub(r"{\2}", operation.path), {})
        path[operation.method.lower()] = _operation(operation, view)
    described = {
        "openapi": "3.1.0",
        "info": {"title": "Scorepad", "version": "1"},
        "servers": [{"url": PREFIX}],
        "paths": paths,
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }
    return json.dumps(described).encode()


def _operation(operation: Operation, view: View) -> dict[str, Any]:
    replies = {**operation.replies, **dict.fromkeys(_failures(operation), Failure)}
    described: dict[str, Any] = {
        "operationId": view.__name__,
        "summary": view.__doc__,
        "security": [] if operation.key is Key.NONE else [{"key": []}],
        "parameters": _parameters(operation),
        "responses": {
            str(status): {"description": HTTPStatus(status).phrase, **_content(shape)}
            for status, shape in sorted(replies.items())
        },
    }
    if operation.streams:
        described["responses"]["200"]["content"] = {"text/event-stream": {}}
    if operation.body:
        described["requestBody"] = {"required": True, **_content(operation.body)}
    return described


def _failures(operation: Operation) -> list[int]:
    applies = {
        400: True,  # Also for a host that the server doesn't answer to.
        401: operation.key is not Key.NONE,
        403: operation.key is Key.EDIT
        or (operation.key is Key.VIEW and not operation.open_to_tables),
        404: "<" in operation.path,
        413: operation.body,
        422: operation.body or operation.query,
        429: operation.allowance,
        503: True,
    }
    return [*(status for status, can in applies.items() if can), *operation.also_fails_with]


def _parameters(operation: Operation) -> list[dict[str, Any]]:
    text, number = {"type": "string"}, {"type": "integer", "minimum": 1}
    query = operation.query.model_json_schema()["properties"] if operation.query else {}
    found = [
        *(
            (name, "path", True, number if is_int else text)
            for is_int, name in _PLACEHOLDER.findall(operation.path)
        ),
        *((name, "header", required, text) for name, required in operation.headers.items()),
        *((name, "query", False, schema["anyOf"][0]) for name, schema in query.items()),
    ]
    return [dict(zip(("name", "in", "required", "schema"), each, strict=True)) for each in found]


def _content(shape: type[BaseModel] | None) -> dict[str, Any]:
    if shape is None:
        return {}
    return {
        "content": {"application/json": {"schema": {"$ref": _SCHEMAS.format(model=shape.__name__)}}}
    }
