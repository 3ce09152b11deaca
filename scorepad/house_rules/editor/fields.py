"""A WTForms field for a rule that is made of lists and objects."""

import re
from collections.abc import Mapping
from typing import Any

from werkzeug.exceptions import BadRequest
from wtforms import Field

from scorepad.core.problems import RefusedError
from scorepad.core.schemas import Schema
from scorepad.core.typed_numbers import read_whole_number
from scorepad.core.values import tidy_name
from scorepad.i18n.languages import current_language

_BETWEEN_NUMBERS = re.compile(r"[,;\s]+")


class StructureField(Field):
    """Has an input for each part, named by its path, such as `rows.2.most`.

    A number that can't be read stays in `data` as text, so that it is refused and shown again.
    """

    def __init__(self, *, schema: Schema, **options: Any) -> None:
        super().__init__(**options)
        self.schema = schema

    def process(self, formdata: Any, *arguments: Any, **options: Any) -> None:
        super().process(None, *arguments, **options)
        if formdata:
            self.data = _read(formdata, self.schema, self.name)


def typed_number(typed: str) -> int | str:
    """Return the number, or else the text as it was typed."""
    try:
        return read_whole_number(typed, current_language().decimal_mark)
    except RefusedError:
        return typed


def _read(inputs: Mapping[str, str], schema: Schema, path: str) -> Any:
    typed = tidy_name(inputs.get(path, ""))
    if "anyOf" in schema:
        is_given = typed or _has_parts(inputs, path)
        return _read(inputs, schema["anyOf"][0], path) if is_given else None
    if "oneOf" in schema:
        return _read(inputs, _of_kind(schema, inputs.get(f"{path}.kind")), path)
    match schema["type"]:
        case "object":
            parts = schema["properties"].items()
            return {key: _read(inputs, part, f"{path}.{key}") for key, part in parts}
        case "array" if schema["items"].get("type") == "integer":
            return [typed_number(each) for each in _BETWEEN_NUMBERS.split(typed) if each]
        case "array":
            paths = (f"{path}.{index}" for index in range(schema["maxItems"]))
            return [_read(inputs, schema["items"], at) for at in paths if _has_parts(inputs, at)]
        case "boolean":
            return bool(typed)
        case "integer" if typed:
            return typed_number(typed)
        case _:
            return typed or schema.get("default", "")


def _has_parts(inputs: Mapping[str, str], path: str) -> bool:
    return any(name.startswith(f"{path}.") for name in inputs)


def _of_kind(schema: Schema, kind: str | None) -> Schema:
    for each in schema["oneOf"]:
        if kind in each["properties"]["kind"]["enum"]:
            return dict(each)
    raise BadRequest
