"""Checking a JSON value against a JSON Schema, and adding or removing the schema's defaults.

This covers the few keywords that games use, since phones run it and have no libraries.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from scorepad.core import values
from scorepad.core.problems import Problem
from scorepad.core.text import Text

Schema = Mapping[str, Any]


def whole(least: int, most: int, **more: object) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most, **more}


def one_of(*options: str, **more: object) -> Schema:
    return {"type": "string", "enum": list(options), **more}


def list_of(items: Schema, most: int, **more: object) -> Schema:
    return {"type": "array", "items": items, "maxItems": most, **more}


def record(**parts: Schema) -> Schema:
    """An object with these keys and no others. Those without a default are required."""
    required = [key for key, part in parts.items() if "default" not in part]
    return {
        "type": "object",
        "properties": parts,
        "required": required,
        "additionalProperties": False,
    }


def or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}], "default": None}


def by_kind(*records: Schema) -> Schema:
    """One of several objects, which are told apart by their key `kind`."""
    return {"oneOf": list(records)}


def _kinds(schema: Schema) -> dict[str, Schema]:
    return {each["properties"]["kind"]["enum"][0]: each for each in schema["oneOf"]}


def _chosen(value: Any, schema: Schema) -> Schema:
    """The alternative that a valid value follows, if the schema has several."""
    if "anyOf" in schema:
        return _chosen(value, schema["anyOf"][1 if value is None else 0])
    return _kinds(schema)[value["kind"]] if "oneOf" in schema else schema


def problems(value: Any, schema: Schema, path: str) -> Iterator[Problem]:
    """Yields what is wrong with `value`. Each problem's field is a path, such as `rows.2.most`."""
    if "anyOf" in schema:
        if value is not None:
            yield from problems(value, schema["anyOf"][0], path)
    elif fault := _fault(value, schema):
        yield from values.invalid(path, fault)
    elif "oneOf" in schema:
        if fault := values.choice_fault(value.get("kind"), _kinds(schema)):
            yield from values.invalid(f"{path}.kind", fault)
        else:
            yield from problems(value, _chosen(value, schema), path)
    elif schema["type"] == "array":
        for index, item in enumerate(value):
            yield from problems(item, schema["items"], f"{path}.{index}")
    elif schema["type"] == "object":
        yield from _record_problems(value, schema["properties"], schema["required"], path)


def _record_problems(
    value: Mapping[str, Any], parts: Schema, required: Collection[str], path: str
) -> Iterator[Problem]:
    for unknown in values.unknown_keys(value, parts):
        yield replace(unknown, field=f"{path}.{unknown.field}")
    for key, part in parts.items():
        if key in value or key in required:
            yield from problems(value.get(key), part, f"{path}.{key}")


def _fault(value: object, schema: Schema) -> Text | None:
    """What is wrong with the value itself, without checking the items or keys inside it."""
    kind = schema.get("type", "object")
    if kind == "integer":
        return values.number_fault(value, schema["minimum"], schema["maximum"])
    if kind == "boolean":
        return values.switch_fault(value)
    if kind == "string":
        return _string_fault(value, schema)
    if kind == "array":
        return _list_fault(value, schema.get("minItems", 0), schema["maxItems"])
    return None if isinstance(value, dict) else Text("Use a JSON object.")


def _string_fault(value: Any, schema: Schema) -> Text | None:
    if "enum" in schema:
        return values.choice_fault(value, schema["enum"])
    fault = values.words_fault(value, schema["maxLength"])
    if not fault and "pattern" in schema and not re.fullmatch(schema["pattern"], value):
        return Text("Use text that matches %(pattern)s.", pattern=schema["pattern"])
    return fault


def _list_fault(value: object, least: int, most: int) -> Text | None:
    if not isinstance(value, list):
        return Text("Use a list.")
    if len(value) < least:
        return Text("Give at least %(least)s.", least=least)
    return Text("There is room for at most %(most)s.", most=most) if len(value) > most else None


def with_defaults(value: Any, schema: Schema) -> Any:
    """A copy of a valid value, with every key that it leaves out filled in."""
    schema = _chosen(value, schema)
    if schema["type"] == "array":
        return [with_defaults(item, schema["items"]) for item in value]
    if schema["type"] != "object":
        return value
    return {
        key: with_defaults(value[key], part) if key in value else part["default"]
        for key, part in schema["properties"].items()
    }


def without_defaults(value: Any, schema: Schema) -> Any:
    """A copy of a valid value, without the keys that only repeat their defaults."""
    schema = _chosen(value, schema)
    if schema["type"] == "array":
        return [without_defaults(item, schema["items"]) for item in value]
    if schema["type"] != "object":
        return value
    return {
        key: without_defaults(value[key], part)
        for key, part in schema["properties"].items()
        if key in value and (key in schema["required"] or value[key] != part["default"])
    }
