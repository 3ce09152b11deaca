"""Reading untrusted JSON, and hashing any JSON value."""

import hashlib
import json
from collections.abc import Callable
from typing import Any

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text

MAX_CONTAINERS = 1_500_000
MAX_VALUES = 5_000_000


class NotJsonError(RefusedError):
    """The bytes are not JSON, or are too large or too deeply nested to parse."""


def read_json(content: bytes) -> Any:
    # A parsed value takes many times its bytes in memory, so a limit on bytes is not enough.
    containers = content.count(b"[") + content.count(b"{")
    if containers > MAX_CONTAINERS or content.count(b",") > MAX_VALUES:
        raise too_many_values()
    return parse_json(content)


def too_many_values() -> RefusedError:
    text = Text(
        "JSON can hold at most %(containers)s lists and objects, and %(values)s values.",
        containers=MAX_CONTAINERS,
        values=MAX_VALUES,
    )
    return RefusedError(Problem("too_many_values", text))


def parse_json(content: bytes, each_object: Callable[[Any], object] | None = None) -> Any:
    try:
        return json.loads(content, object_hook=each_object)
    except json.JSONDecodeError as error:
        text = Text(
            "This is not JSON: it breaks off or goes wrong at line %(line)s, column %(column)s.",
            line=error.lineno,
            column=error.colno,
        )
    except RecursionError:
        text = Text("This JSON is nested too deeply.")
    except MemoryError:
        text = Text("This JSON is too large for the server’s memory.")
    except ValueError:
        text = Text("This is not JSON: it is not UTF-8 text, or a number is far too long.")
    raise NotJsonError(Problem("not_json", text))


def digest(content: object) -> str:
    """A short hash of any JSON value. Databases and phones store it, so it must never change."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:32]
