"""Recognising the CSV files that Scorepad writes, where a name is known to be just a name."""

import re
from functools import cache

from scorepad.core.names import read_name
from scorepad.core.text import Text
from scorepad.i18n.words import in_every_language
from scorepad.transfer.old_results import Side
from scorepad.transfer.spreadsheet.csv_out import DEALS_HEADER, RESULTS_HEADER
from scorepad.transfer.spreadsheet.phrases import as_typed
from scorepad.transfer.spreadsheet.table import Table

_GUEST = Text("Player %(number)s", number=1)
_TEAM_OF_GUESTS = Text("Team %(number)s", number=1)


def is_our_own(table: Table) -> bool:
    headings = tuple(column.heading for column in table.columns)
    return any(
        headings in zip(*map(in_every_language, header), strict=True)
        for header in (RESULTS_HEADER, DEALS_HEADER)
    )


def own_side_in(cell: str) -> Side:
    if _is_numbered(_TEAM_OF_GUESTS, cell):
        return (None, None)
    names = as_typed(cell).split(" & ")
    return tuple(None if _is_numbered(_GUEST, name) else read_name(name) for name in names)


def _is_numbered(first: Text, name: str) -> bool:
    return re.sub(r"\d+$", "1", name) in _wordings(first)


_wordings = cache(in_every_language)
