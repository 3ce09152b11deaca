"""Checking single values, and tidying names.

A `*_fault` function returns a message that says what is wrong, or None if nothing is.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from typing import Any, TypeGuard

from scorepad.core.limits import MAX_NAME, MAX_NUMBER
from scorepad.core.problems import InvalidValue, Problem, RefusedError
from scorepad.core.text import Text

# Control characters and lone surrogates: databases, terminals and spreadsheets reject some.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")

# Pasted names bring along zero-width spaces, soft hyphens and direction marks.
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


def number_fault(value: object, least: int = 0, most: int = MAX_NUMBER) -> Text | None:
    if is_whole(value) and least <= value <= most:
        return None
    return Text("Use a whole number from %(least)s to %(most)s.", least=least, most=most)


def switch_fault(value: object) -> Text | None:
    return None if isinstance(value, bool) else Text("Use true or false.")


def choice_fault(value: object, options: Collection[str]) -> Text | None:
    if isinstance(value, str) and value in options:
        return None
    return Text("Use one of: %(options)s.", options=", ".join(options))


def words_fault(value: object, longest: int) -> Text | None:
    if not isinstance(value, str) or _UNWRITABLE.search(value):
        return Text("Use ordinary text, with no control characters.")
    if len(value) > longest:
        return Text("Use at most %(most)s characters.", most=longest)
    return None


def invalid(field: str, fault: Text | None, side: int | None = None) -> Iterator[Problem]:
    """Yields an `InvalidValue` for `field`, unless `fault` is None."""
    if fault:
        text = Text("%(field)s: %(fault)s", field=field, fault=fault)
        yield InvalidValue("invalid_value", text, field, side, fault=fault)


def excerpt(value: object) -> str:
    """The start of a user's value, made safe to quote in a message."""
    return _UNWRITABLE.sub("?", str(value)[:MAX_NAME])


def unknown_keys(
    given: Mapping[str, Any], known: Collection[str], side: int | None = None
) -> Iterator[Problem]:
    # One is enough to show the mistake, and keeps the answer to a huge object small.
    for key in given:
        if key not in known:
            text = Text("“%(key)s” is not a known key here.", key=excerpt(key))
            yield Problem("unknown_key", text, excerpt(key), side)
            return


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", name)).split())


def fold_name(name: str) -> str:
    """A key for comparing names. It ignores case, spacing and Unicode composition."""
    return unicodedata.normalize("NFC", tidy_name(name).casefold())


def read_name(value: object, field: str = "name") -> str:
    name = tidy_name(value) if isinstance(value, str) else ""
    if not name:
        raise RefusedError(Problem("invalid_name", Text("Type a name."), field))
    if fault := words_fault(name, MAX_NAME):
        text = Text("This name won’t do. %(fault)s", fault=fault)
        raise RefusedError(Problem("invalid_name", text, field))
    return name
