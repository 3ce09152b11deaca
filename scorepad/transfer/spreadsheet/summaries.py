"""Telling sums and averages from matches, which may have no date of their own either."""

import re
from collections.abc import Sequence
from operator import add, sub

from scorepad.core.problems import RefusedError
from scorepad.core.text import Text
from scorepad.transfer.spreadsheet.rows import Row, cell_problem

SUMMARY_WORDS = (
    "sum|summa|total|totalt|totals|totalsum|subtotal|delsum|delsumma|grand total"
    "|i alt|til sammen|tillsammans|sammenlagt|sammanlagt"
    "|average|avg|mean|snitt|gjennomsnitt|medel|genomsnitt"
    "|wins|seire|seiere|segrar|vinster"
)
_LABEL = re.compile(rf"(antall? )?({SUMMARY_WORDS})\b( \d{{4}})?[:.]?", re.IGNORECASE)


def summary_label(row: Row, date_column: int) -> str | None:
    if in_place_of_date := row.cells[date_column]:
        return in_place_of_date if _LABEL.match(in_place_of_date) else None
    return next(filter(_LABEL.fullmatch, row.cells), None)


def refuse_hidden_summaries(rows: Sequence[tuple[Row, Sequence[int]]], date_column: int) -> None:
    """Each row comes with its totals. A wrong guess would add or lose a match, so ask."""
    so_far = (0,) * len(rows[0][1])
    evening_starts: dict[tuple[int, ...], int] = {}  # By the sums of all the rows above them.
    for index, (row, totals) in enumerate(rows):
        if row.cells[date_column]:
            evening_starts.setdefault(so_far, index)
        else:
            ends_evening = index + 1 == len(rows) or rows[index + 1][0].cells[date_column]
            sums_from = evening_starts.get(tuple(map(sub, so_far, totals)), index)
            adds_up = ends_evening and any(totals) and index - sums_from >= 2
            if adds_up or any(map(_LABEL.match, row.cells)):
                why = Text(
                    "This row looks like a sum of others. "
                    "Write Total here, or a date if it is a match."
                )
                raise RefusedError(cell_problem(row, date_column, why))
        so_far = tuple(map(add, so_far, totals))
