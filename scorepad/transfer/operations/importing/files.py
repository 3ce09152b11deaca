"""Recognising a file by its content."""

import re

from scorepad.core.json_values import read_json
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.transfer.operations.apps import is_bgstats, read_bgg, read_bgstats
from scorepad.transfer.operations.export.reading import compact_json
from scorepad.transfer.operations.old_results import History
from scorepad.transfer.operations.spreadsheet import cells
from scorepad.transfer.operations.spreadsheet.cells import MAX_TEXT, NOT_A_SHEET, TOO_BIG, Cells

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman")
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*\{)')
_XML = re.compile(r"\s*<(\?xml|!|plays\b|html\b)")


def read_file(content: bytes) -> Cells | History:
    """Return a spreadsheet's cells, which are yet to be interpreted, or an app's results."""
    if content.startswith(b"PK\x03\x04"):
        return cells.read_workbook(content)
    if len(content) > MAX_TEXT:
        raise RefusedError(TOO_BIG)
    import chardet  # It is slow to load, and most starts import no file.

    found = chardet.detect(content, max_bytes=MAX_TEXT, include_encodings=_ENCODINGS)
    if not found["encoding"]:
        raise RefusedError(NOT_A_SHEET)
    return read_text(content.decode(found["encoding"], "replace"))


def read_text(text: str) -> Cells | History:
    if len(text) > MAX_TEXT:
        raise RefusedError(TOO_BIG)
    if "\0" in text:
        raise RefusedError(NOT_A_SHEET)
    if _XML.match(text):
        return read_bgg(text.lstrip())
    if not _JSON.match(text):
        return cells.read_text(text)
    if is_bgstats(content := read_json(text.encode())):
        compact_json(content)  # Refuses names that can't be stored.
        return read_bgstats(content)
    why = Text(
        "This JSON is not from BG Stats. "
        "A group’s own file comes in with “Restore a group from a file”, on the front page."
    )
    raise RefusedError(Problem("not_a_sheet", why))
