"""Finding the table in a sheet: its header, its rows, its dates and its players' columns."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from scorepad.games.text import Problem, RefusedError, Text
from scorepad.transfer.sheet_dates import readings

# Loosely, so that a slip such as "1O" or "16,5" is reported instead of passed over as text.
_NUMERIC = re.compile(r"['(]?[-+−–]? ?\d[\d .,'’]*(\w|[eE][-+]?\d+)?\)?")
_DATE_HEADING = re.compile(r"date|dato|datum|day|dag|played|spilt|spelat", re.IGNORECASE)
_SUMS = (
    "sum|summa|summer|total|totalt|totals|totalsum|subtotal|grand total"
    "|i alt|til sammen|tillsammans"
)
_AVERAGES = "average|avg|mean|snitt|gjennomsnitt|medel|genomsnitt"
_SUM_ROW = re.compile(rf"({_SUMS}|{_AVERAGES})( \d{{4}})?[:.]?", re.IGNORECASE)
_NOBODYS_COLUMN = re.compile(
    rf"({_SUMS}|{_AVERAGES}|#|no|nr|id|index|row|rad|match|game|round|parti|spel|spill|omgång|runde"
    r"|deals|givar|runder|year|år|week|uke|vecka|target|mål|diff|unnamed: \d+"
    r"|comments?|notes?|kommentar|kommentarer|notat|anteckning)( ?(#|no|nr))?[:.]?",
    re.IGNORECASE,
)
_ABSENT = ("", "-", "–", "—")
_HEADER_WITHIN = 200
_LAST_LETTERED = 18_278  # Column ZZZ.


class Row(NamedTuple):
    number: int  # As the spreadsheet shows it.
    cells: list[str]


@dataclass(frozen=True)
class Layout:
    header: Row
    rows: list[Row]
    date_column: int
    player_columns: list[int]
    left_out: list[str]

    @property
    def has_date_heading(self) -> bool:
        return bool(_DATE_HEADING.match(self.header.cells[self.date_column]))


def cell_problem(row: Row, column: int, why: Text) -> Problem:
    text = Text(
        "Row %(row)s, column %(column)s: %(why)s",
        row=str(row.number),
        column=_letter(column),
        why=why,
    )
    return Problem("unreadable_cell", text)


def _letter(column: int) -> str:
    return get_column_letter(min(column + 1, _LAST_LETTERED))


def is_absent(cell: str) -> bool:
    return cell in _ABSENT


def is_numeric(cell: str) -> bool:
    return len(cell) < 40 and bool(_NUMERIC.fullmatch(cell)) and not readings(cell)


def has_table(grid: list[list[str]]) -> bool:
    return _find_header(_filled_rows(grid)) is not None


def _filled_rows(grid: list[list[str]]) -> list[Row]:
    return [Row(number, cells) for number, cells in enumerate(grid, 1) if any(cells)]


def find_layout(grid: list[list[str]]) -> Layout:
    rows = _filled_rows(grid)
    if not (found := _find_header(rows)):
        text = Text(
            "No table was found. It needs a row of names and then a row for each match, "
            "with a date and everyone’s final total."
        )
        raise RefusedError(Problem("no_table", text))
    header, date_column = found
    body = [
        row
        for row in rows
        if row.number > header.number
        and row.cells != header.cells
        and not _is_sum(row, date_column)
    ]
    players, left_out = [], []
    for column, heading in enumerate(header.cells):
        filled = [row for row in body if not is_absent(row.cells[column])]
        if column == date_column or not (heading or filled):
            continue
        cells = [row.cells[column] for row in filled]
        if _holds_totals(heading, cells):
            if not heading:
                why = Text("This column has totals, but no name above them.")
                raise RefusedError(cell_problem(filled[0], column, why))
            players.append(column)
        else:
            left_out.append(heading or _letter(column))
    return Layout(header, body, date_column, players, left_out)


def _find_header(rows: list[Row]) -> tuple[Row, int] | None:
    """Above the first row with a date and a total, the row with the most different words."""
    rows = rows[:_HEADER_WITHIN]
    headed: set[int] = set()
    for position, row in enumerate(rows):
        numeric = [column for column, cell in enumerate(row.cells) if is_numeric(cell)]
        dated = [c for c, cell in enumerate(row.cells) if readings(cell, serials=c in headed)]
        if dated and set(numeric) - set(dated[:1]) and position:
            header = max(reversed(rows[:position]), key=_different_words)
            if any(header.cells[column] for column in numeric if column != dated[0]):
                return header, next((c for c in dated if c in headed), dated[0])
        headed |= {column for column, cell in enumerate(row.cells) if _DATE_HEADING.match(cell)}
    for row in rows:  # No date can be read, so let the rows under a heading say what is wrong.
        for column, cell in enumerate(row.cells):
            if _DATE_HEADING.fullmatch(cell) and _different_words(row) > 1:
                return row, column
    return None


def _different_words(row: Row) -> int:
    return len({cell for cell in row.cells if cell and not is_numeric(cell) and not readings(cell)})


def _is_sum(row: Row, date_column: int) -> bool:
    labels = [row.cells[date_column]] if row.cells[date_column] else row.cells
    return any(map(_SUM_ROW.fullmatch, labels))


def _holds_totals(heading: str, cells: list[str]) -> bool:
    if not cells or _NOBODYS_COLUMN.fullmatch(heading):
        return False
    counting = [[str(n) for n in range(first, first + len(cells))] for first in (0, 1)]
    if not heading and cells in counting:  # Row numbers.
        return False
    # A third is enough: a word among the totals must be reported, not hide the player.
    return 3 * sum(map(is_numeric, cells)) >= len(cells)
