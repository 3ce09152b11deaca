"""Declaring an operation once: its route, its checks, and its part of the description."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, TypeVar

from flask import Blueprint, abort, g, request
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, ValidationError
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from scorepad.club.groups import find_group
from scorepad.club.matches import find_match
from scorepad.core.json_input import read_json
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt

PREFIX = "/api/v1"
blueprint = Blueprint("api", __name__, url_prefix=PREFIX)

View = Callable[..., ResponseReturnValue]
Shape = TypeVar("Shape", bound=BaseModel)


class Key(Enum):
    NONE = auto()
    VIEW = auto()  # Or the edit key.
    EDIT = auto()


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    key: Key
    replies: Mapping[int, type[BaseModel] | None]
    body: type[BaseModel] | None = None
    query: type[BaseModel] | None = None
    headers: Mapping[str, bool] = field(default_factory=dict)  # Whether each is required.
    also_fails_with: tuple[int, ...] = ()

    def __call__(self, view: View) -> View:
        """Register the view. It gets `group` if it needs a key, and `match` if its path has one."""

        def checked(**arguments: Any) -> ResponseReturnValue:
            if self.key is not Key.NONE:
                group = arguments["group"] = self._authorised()
                if match_id := arguments.pop("id", None):
                    match = find_match(group, match_id)
                    arguments["match"] = g.match = (
                        match if match and not match.discarded else abort(404)
                    )
                    del arguments["group"]
            return view(**arguments)

        blueprint.add_url_rule(self.path, view.__name__, checked, methods=[self.method])
        OPERATIONS.append((self, view))
        return view

    def _authorised(self) -> Any:
        scheme, _, g.key = request.headers.get("Authorization", "").partition(" ")
        group = find_group(g.key) if scheme.lower() == "bearer" else None
        if group is None or group.deleted_at:
            raise Unauthorized(www_authenticate=WWWAuthenticate("bearer"))
        if self.key is Key.EDIT and g.key != group.edit_key:
            abort(403)
        return group


OPERATIONS: list[tuple[Operation, View]] = []


def json_body() -> Any:
    return read_json(request.get_data(cache=False))


def shaped(shape: type[Shape], given: object) -> Shape:
    """`given` as one of the API's own shapes. Matches and deals are checked by the games."""
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        name = excerpt(first["loc"][0]) if first["loc"] else None
        if name is None:
            problem = Problem("invalid_value", Text("Use a JSON object."))
        elif first["type"] == "extra_forbidden":
            problem = Problem(
                "unknown_key", Text("“%(key)s” is not a known key here.", key=name), name
            )
        else:
            text = Text("“%(key)s” is missing or wrong: %(why)s.", key=name, why=first["msg"])
            problem = Problem("invalid_value", text, name)
        raise RefusedError(problem) from error


def query_of(shape: type[Shape]) -> Shape:
    return shaped(shape, {name: value for name, value in request.args.items() if value})
