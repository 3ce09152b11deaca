"""Making sure that JSON from a file can be stored, and written out again."""

import json

from scorepad.core.json_values import NotJsonError
from scorepad.core.problems import Problem
from scorepad.core.text import Text


def compact_json(value: object) -> bytes:
    """Refuses what Python reads as JSON but can't store or write out again. Bytes become ""."""
    try:
        return json.dumps(
            value, ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=lambda _: ""
        ).encode()
    except UnicodeEncodeError as error:
        before = error.object[max(0, error.start - 30) : error.start]
        text = Text("This JSON has half of a character after “%(before)s”.", before=before)
    except (ValueError, RecursionError):
        text = Text("This JSON has a value that can’t be stored, such as NaN.")
    raise NotJsonError(Problem("not_json", text))
