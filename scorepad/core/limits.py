"""How much a client may send."""

from scorepad.core.problems import Problem
from scorepad.core.text import Text

MAX_NUMBER = 1_000_000
MAX_NAME = 60
MAX_NOTE = 500
MAX_PARAGRAPHS = 1_000
MAX_DEALS = 1_000

MEGABYTE = 1024 * 1024
MAX_BODY = MEGABYTE
MAX_IMPORT = 56 * MEGABYTE  # Fits the export of about 32,000 matches.


def too_large(limit: int) -> Problem:
    text = Text("That is too large: the limit is %(limit)s MB.", limit=limit // MEGABYTE)
    return Problem("too_large", text)
