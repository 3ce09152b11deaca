"""JSON written exactly as CPython writes it, since fingerprints are made from it.

Brython's own breaks emoji in two.
"""

from typing import Any

from browser import self as worker  # type: ignore[import-not-found]


class JSONDecodeError(ValueError):
    lineno = colno = 1


def loads(content: str | bytes, object_hook: None = None) -> Any:
    read = worker.readJson(content.decode() if isinstance(content, bytes) else content)
    if not read:
        raise JSONDecodeError
    return read[0]


def dumps(value: Any, sort_keys: bool = False) -> str:
    if isinstance(value, str):
        return str(worker.quoted(value))
    if isinstance(value, dict):
        keys = sorted(value) if sort_keys else value
        pairs = [f"{dumps(str(key))}: {dumps(value[key], sort_keys)}" for key in keys]
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join([dumps(each, sort_keys) for each in value]) + "]"
    return "null" if value is None else repr(value).lower()
