"""Names as people type them, and telling when two are the same."""

import re
import unicodedata

from scorepad.core.limits import MAX_NAME
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import words_fault

# Pasted names bring along zero-width spaces, soft hyphens and direction marks.
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", name)).split())


def fold_name(name: str) -> str:
    """What two spellings have in common when only case, spacing or composition differs."""
    return unicodedata.normalize("NFC", tidy_name(name).casefold())


def read_name(value: object, field: str = "name") -> str:
    name = tidy_name(value) if isinstance(value, str) else ""
    if not name:
        raise RefusedError(Problem("invalid_name", Text("Type a name."), field))
    if fault := words_fault(name, MAX_NAME):
        text = Text("This name won’t do. %(fault)s", fault=fault)
        raise RefusedError(Problem("invalid_name", text, field))
    return name
