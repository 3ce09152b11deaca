"""A sheet's rows, and pointing at a cell as the spreadsheet would."""

from typing import NamedTuple

from openpyxl.utils import get_column_letter

from scorepad.core.problems import Problem
from scorepad.core.text import Text

_LAST_LETTERED = 18_278  # Column ZZZ.


class Row(NamedTuple):
    number: int  # As the spreadsheet shows it.
    cells: list[str]


def filled_rows(grid: list[list[str]]) -> list[Row]:
    return [Row(number, cells) for number, cells in enumerate(grid, 1) if any(cells)]


def column_letter(column: int) -> str:
    return get_column_letter(min(column + 1, _LAST_LETTERED))


def cell_problem(row: Row, column: int, why: Text) -> Problem:
    text = Text(
        "Row %(row)s, column %(column)s: %(why)s",
        row=str(row.number),
        column=column_letter(column),
        why=why,
    )
    return Problem("unreadable_cell", text)
