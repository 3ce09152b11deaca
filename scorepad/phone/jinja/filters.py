"""Jinja's own filters and tests, as far as the phone's templates may use them."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from scorepad.phone.jinja.markup import Markup, escape, markup_join
from scorepad.phone.jinja.runtime import UNDEFINED, Undefined, item


def _join(items: Iterable[Any], between: str = "", attribute: str | None = None) -> object:
    return markup_join(_map(items, attribute=attribute) if attribute else items, between)


def _map(items: Iterable[Any], *how: Any, attribute: str | int | None = None) -> list[Any]:
    if attribute is not None:
        return [_reach(each, attribute) for each in items]
    name, *arguments = how
    return [FILTERS[name](each, *arguments) for each in items]


def _reach(owner: Any, path: str | int) -> Any:
    for step in str(path).split("."):
        owner = item(owner, int(step) if step.isdigit() else step)
    return owner


def _passes(value: Any, test: str | None = None, *arguments: Any) -> bool:
    return bool(TESTS[test](value, *arguments) if test else value)


def _trim(text: object) -> object:
    trimmed = str(text).strip()
    return Markup(trimmed) if isinstance(text, Markup) else trimmed


def _tojson(value: object) -> Markup:
    text = json.dumps(value, sort_keys=True)
    for unsafe in "<>&'":
        text = text.replace(unsafe, f"\\u{ord(unsafe):04x}")
    return Markup(text)


def _xmlattr(attributes: Mapping[str, object]) -> Markup:
    written = [
        f' {escape(name)}="{escape(value)}"'
        for name, value in attributes.items()
        if value is not None and not isinstance(value, Undefined)
    ]
    return Markup("".join(written))


def _default(value: Any, otherwise: Any = "", boolean: bool = False) -> Any:
    return otherwise if isinstance(value, Undefined) or (boolean and not value) else value


FILTERS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "default": _default,
    "first": lambda items: next(iter(items), UNDEFINED),
    "forceescape": lambda value: Markup(escape(str(value))),
    "join": _join,
    "last": lambda items: next(reversed(items), UNDEFINED),
    "length": len,
    "list": list,
    "lower": lambda text: str(text).lower(),
    "map": _map,
    "max": max,
    "min": min,
    "reject": lambda items, *test: [each for each in items if not _passes(each, *test)],
    "rejectattr": lambda items, path, *test: [
        each for each in items if not _passes(_reach(each, path), *test)
    ],
    "reverse": lambda items: list(items)[::-1],
    "safe": Markup,
    "select": lambda items, *test: [each for each in items if _passes(each, *test)],
    "selectattr": lambda items, path, *test: [
        each for each in items if _passes(_reach(each, path), *test)
    ],
    "string": lambda value: value if isinstance(value, Markup) else str(value),
    "sum": sum,
    "tojson": _tojson,
    "trim": _trim,
    "xmlattr": _xmlattr,
}

TESTS: dict[str, Callable[..., Any]] = {
    "defined": lambda value: not isinstance(value, Undefined),
    "eq": lambda value, other: value == other,
    "in": lambda value, among: value in among,
    "ne": lambda value, other: value != other,
    "none": lambda value: value is None,
    "number": lambda value: isinstance(value, (int, float)),
    "sameas": lambda value, other: value is other,
    "string": lambda value: isinstance(value, (str, Markup)),
    "undefined": lambda value: isinstance(value, Undefined),
}
