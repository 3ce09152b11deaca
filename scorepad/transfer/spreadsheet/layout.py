"""Finding the table in a sheet: its header, its rows, its dates and its players' columns."""

import re
from dataclasses import dataclass

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.transfer.spreadsheet.dates import readings
from scorepad.transfer.spreadsheet.rows import Row, cell_problem, column_letter, filled_rows
from scorepad.transfer.spreadsheet.summaries import SUMMARY_WORDS, summary_label

# Loosely, so that a slip such as "1O", "16*" or "16,5" is reported instead of passed over as text.
_NUMERIC = re.compile(r"['(]?[-+−–]? ?\d[\d .,'’]*(\w|[eE][-+]?\d+|[*!?]+)?\)?")
_DATE_HEADING = re.compile(r"(dates?|dato|datum|day|dag|played|spilt|spelat)\b", re.IGNORECASE)
_NUMBER_WORDS = "#|no|nr|num|number|nummer|id"
_NOBODYS_COLUMN = re.compile(
    rf"({SUMMARY_WORDS}|{_NUMBER_WORDS}|index|row|rad|match|kamp|game|round|parti|spel|spill"
    r"|omgång|omgang|runde|deals|givar|runder|table|bord|target|mål"
    r"|year|år|season|sesong|säsong|month|måned|månad|week|uke|vecka"
    r"|diff|difference|differanse|differens|skillnad|margin|unnamed: \d+"
    r"|comments?|notes?|kommentar|kommentarer|notat|anteckning)"
    rf"([ -]?({_NUMBER_WORDS}))?[:.]?",
    re.IGNORECASE,
)
_ABSENT = ("", "-", "–", "—")
_HEADER_WITHIN = 200
_COUNTS_BY_CHANCE = 4  # A player's totals could run 1, 2, 3, 4, but hardly further.


@dataclass(frozen=True)
class Layout:
    header: Row
    rows: list[Row]
    date_column: int
    player_columns: list[int]
    left_out: list[str]
    summaries: list[str]  # The labels of the rows that are left out.

    @property
    def has_date_heading(self) -> bool:
        return bool(_DATE_HEADING.match(self.header.cells[self.date_column]))


def is_absent(cell: str) -> bool:
    return cell in _ABSENT


def is_numeric(cell: str) -> bool:
    return len(cell) < 40 and bool(_NUMERIC.fullmatch(cell)) and not readings(cell)


def has_table(grid: list[list[str]]) -> bool:
    return _find_header(filled_rows(grid)) is not None


def find_layout(grid: list[list[str]]) -> Layout:
    rows = filled_rows(grid)
    if not (found := _find_header(rows)):
        text = Text(
            "No table was found. It needs a row of names and then a row for each match, "
            "with a date and everyone’s final total."
        )
        raise RefusedError(Problem("no_table", text))
    header, date_column = found
    below = [row for row in rows if row.number > header.number and row.cells != header.cells]
    labels = [summary_label(row, date_column) for row in below]
    body = [row for row, label in zip(below, labels, strict=True) if not label]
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
            left_out.append(heading or column_letter(column))
    summaries = list(dict.fromkeys(filter(None, labels)))
    return Layout(
        header=header,
        rows=body,
        date_column=date_column,
        player_columns=players,
        left_out=left_out,
        summaries=summaries,
    )


def _find_header(rows: list[Row]) -> tuple[Row, int] | None:
    """Above the first row with a date and a total, the row that best names those totals."""
    rows = rows[:_HEADER_WITHIN]
    headed: set[int] = set()
    for position, row in enumerate(rows):
        dated = [column for column, cell in enumerate(row.cells) if readings(cell)]
        dated = dated or [c for c in sorted(headed) if readings(row.cells[c], serials=True)]
        if dated and position:
            date_column = next((column for column in dated if column in headed), dated[0])
            totals = [
                c for c, cell in enumerate(row.cells) if c != date_column and is_numeric(cell)
            ]
            header = _best_header(rows[:position], totals, date_column)
            if any(header.cells[column] for column in totals):
                return header, date_column
        headed |= {column for column, cell in enumerate(row.cells) if _DATE_HEADING.match(cell)}
    for row in rows:  # No date can be read, so let the rows under a heading say what is wrong.
        for column, cell in enumerate(row.cells):
            if _DATE_HEADING.fullmatch(cell) and _different_words(row.cells) > 1:
                return row, column
    return None


def _best_header(above: list[Row], totals: list[int], date_column: int) -> Row:
    def fit(row: Row) -> tuple[int, bool, int]:
        names = _different_words([row.cells[column] for column in totals])
        return names, bool(_DATE_HEADING.match(row.cells[date_column])), row.number

    return max(above, key=fit)


def _different_words(cells: list[str]) -> int:
    return len({cell for cell in cells if cell and not is_numeric(cell) and not readings(cell)})


def _holds_totals(heading: str, cells: list[str]) -> bool:
    if not cells or _NOBODYS_COLUMN.fullmatch(heading):
        return False
    counting = [[str(n) for n in range(first, first + len(cells))] for first in (0, 1)]
    if cells in counting and (not heading or len(cells) > _COUNTS_BY_CHANCE):  # Row numbers.
        return False
    # Words among the totals must be reported, not hide the player: "x" may stand in most rows.
    words = [cell.casefold() for cell in cells if not is_numeric(cell)]
    numbers = len(cells) - len(words)
    return 3 * numbers >= len(cells) or (numbers > 0 and len(set(words)) == 1)
