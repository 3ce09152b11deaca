"""How much a client may send."""

from scorepad.games.text import Problem, Text

MEGABYTE = 1024 * 1024
MAX_BODY = MEGABYTE
MAX_IMPORT = 50 * MEGABYTE


def too_large(limit: int) -> Problem:
    text = Text("That is too large: the limit is %(limit)s MB.", limit=limit // MEGABYTE)
    return Problem("too_large", text)
