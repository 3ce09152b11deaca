"""Reading JSON that anyone may have sent."""

import json
from typing import Any

from scorepad.games.text import Problem, RefusedError, Text


class NotJsonError(RefusedError):
    """The bytes are not a JSON document that we can hold."""


def read_json(content: bytes) -> Any:
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        text = Text(
            "This is not JSON: it breaks off or goes wrong at line %(line)s, column %(column)s.",
            line=error.lineno,
            column=error.colno,
        )
    except RecursionError:
        text = Text("This JSON is nested too deeply.")
    except ValueError:
        text = Text("This is not JSON: it is not UTF-8 text, or a number is far too long.")
    raise NotJsonError(Problem("not_json", text))
