"""Finding the table in a sheet: its header if it has one, its rows and its columns."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scorepad.core.digest import digest
from scorepad.core.names import fold_name
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.transfer.old_results import LeftOut, Reason
from scorepad.transfer.spreadsheet.columns import Column
from scorepad.transfer.spreadsheet.date_parts import year_and_month
from scorepad.transfer.spreadsheet.dates import readings
from scorepad.transfer.spreadsheet.headings import DATE_HEADING, Kind, kind_of
from scorepad.transfer.spreadsheet.numbers import is_numeric
from scorepad.transfer.spreadsheet.phrases import mark_in, named_scores
from scorepad.transfer.spreadsheet.rows import Row, filled_rows
from scorepad.transfer.spreadsheet.summaries import summary_labels

MAX_COLUMNS = 600  # Room for as many players as a group holds.
SURELY_A_TABLE = 4  # The likeness of one with both dates and a header.

_HEADER_WITHIN = 200
_RULE = re.compile(r":?[-=_]{2,}:?")
_ALSO_OVER_NUMBERS = re.compile("dag|day|played|spilt|spelat", re.IGNORECASE)


@dataclass(frozen=True)
class Table:
    header: Row | None
    rows: list[Row]
    columns: list[Column]  # Those that hold anything.
    date_column: Column | None  # As it looks. The user may say otherwise.
    left_out: LeftOut
    captions: list[str]  # The rows of words above it.

    @cached_property
    def headings(self) -> str | None:
        """The same for every sheet with these headings, wherever its margins are."""
        headings = [fold_name(column.heading) for column in self.columns]
        return digest(headings) if self.header else None


class _Start(NamedTuple):
    row: Row
    is_header: bool
    date_column: int | None


def likeness_to_a_table(grid: list[list[str]]) -> int:
    """0 if there is none. Dates and a header each add to it."""
    start = _find_start(filled_rows(grid))
    return 1 + 2 * (start.date_column is not None) + start.is_header if start else 0


def find_table(grid: list[list[str]], beside_it: LeftOut | None = None) -> Table:
    """`beside_it` is what has been left out of the file already."""
    rows = filled_rows(grid)
    if not (start := _find_start(rows)):
        text = Text(
            "No table was found. It needs a row of names and then a row for each match, "
            "with a date and everyone’s final total."
        )
        raise RefusedError(Problem("no_table", text))
    header = start.row if start.is_header else None
    left_out: LeftOut = {**(beside_it or {}), Reason.ABOVE_THE_TABLE: [], Reason.SUMMARY: []}
    below, captions = [], []
    for row in rows:
        if row.number < start.row.number:
            if len(_where(row, is_numeric)) > 1:
                left_out[Reason.ABOVE_THE_TABLE].append(str(row.number))
            elif not _is_a_rule(row):
                captions.append(" ".join(filter(None, row.cells)))
                left_out[Reason.ABOVE_THE_TABLE].append(captions[-1])
        elif not (header and row.cells == header.cells) and not _is_a_rule(row):
            below.append(row)
    body = []
    labels = summary_labels(below, start.date_column, _name_columns(start))
    for row, label in zip(below, labels, strict=True):
        if label:
            left_out[Reason.SUMMARY].append(label)
        else:
            body.append(row)
    columns = _columns(header.cells if header else [""] * len(start.row.cells), body)
    dates = _date_column(columns, start.date_column) or _day_of_month(columns)
    return Table(header, body, columns, dates, left_out, captions)


def _is_a_rule(row: Row) -> bool:
    """A line drawn in text, as under the header of a Markdown table."""
    return all(_RULE.fullmatch(cell) for cell in row.cells if cell)


def _name_columns(start: _Start) -> list[int]:
    if start.is_header:
        return _where(start.row, lambda heading: kind_of(heading) in (Kind.PERSON, Kind.TEAM))
    return _where(start.row, lambda cell: cell.isalpha() and not mark_in(cell))


def _columns(headings: list[str], rows: list[Row]) -> list[Column]:
    every = (
        Column(index, heading, [row.cells[index] for row in rows])
        for index, heading in enumerate(headings)
    )
    columns = [column for column in every if column.heading or column.filled]
    if len(columns) > MAX_COLUMNS:
        raise _too_wide()
    return columns


def _too_wide() -> RefusedError:
    text = Text("A table can have at most %(most)s columns.", most=MAX_COLUMNS)
    return RefusedError(Problem("sheet_too_big", text))


def _date_column(columns: list[Column], index: int | None) -> Column | None:
    found = next((column for column in columns if column.index == index), None)
    if found is None:
        dated = (column for column in columns if column.mostly(readings))
        return next(dated, columns[0] if _begins_with_day_counts(columns) else None)
    has_dates = found.share(lambda cell: readings(cell, serials=True))
    is_a_figure = _ALSO_OVER_NUMBERS.fullmatch(found.heading) and found.mostly(str.isdigit)
    return None if is_a_figure and not has_dates else found


def _day_of_month(columns: list[Column]) -> Column | None:
    """Beside only one other column of figures, Dag is the opponent."""
    for column in columns:
        if parts := year_and_month(column, columns):
            rest = [each for each in columns if each not in (column, *parts)]
            return None if len(rest) == 1 and rest[0].holds_numbers else column
    return None


def _begins_with_day_counts(columns: list[Column]) -> bool:
    """Dates that have lost their format are far larger than the totals beside them."""

    def has_day_counts(column: Column) -> bool:
        return column.mostly(lambda cell: readings(cell, serials=True))

    if not columns or (columns[0].heading and columns[0].kind is not Kind.NOBODY):
        return False
    return has_day_counts(columns[0]) and not has_day_counts(columns[-1])


def _find_start(rows: list[Row]) -> _Start | None:
    top = rows[:_HEADER_WITHIN]
    if any(sum(map(bool, row.cells)) > MAX_COLUMNS for row in top):
        raise _too_wide()
    return _above_a_dated_result(top) or _by_headings(top) or _dated(top) or _undated(top)


def _above_a_dated_result(rows: list[Row]) -> _Start | None:
    """Above the first row with a date and a result, the row that best names those results."""
    headed: set[int] = set()
    above: list[Row] = []
    for row in rows:
        dated = _where(row, readings)
        dated = dated or [c for c in sorted(headed) if readings(row.cells[c], serials=True)]
        date_column = next((column for column in dated if column in headed), [*dated, None][0])
        results = [column for column in _where(row, _is_result) if column != date_column]
        if date_column is None or not results:
            above.append(row)
        elif header := _best_header(above, results, date_column):
            return _Start(header, True, date_column)
        headed.update(_where(row, DATE_HEADING.match))
    return None


def _by_headings(rows: list[Row]) -> _Start | None:
    """Where no result or no date can be read, the rows under the headings will say why."""
    for row in rows:
        if _different_words(row.cells) < 2 or _where(row, readings):
            continue
        if dated := _where(row, DATE_HEADING.fullmatch):
            return _Start(row, True, dated[0])
        kinds = [kind for kind in map(kind_of, row.cells) if kind not in (None, Kind.NOBODY)]
        if len(kinds) > 1 and not _where(row, is_numeric):
            return _Start(row, True, None)
    return None


def _dated(rows: list[Row]) -> _Start | None:
    for row in rows:
        if (dated := _where(row, readings)) and _where(row, _is_result):
            return _Start(row, False, dated[0])
    return None


def _undated(rows: list[Row]) -> _Start | None:
    for test, least in ((is_numeric, 2), (mark_in, 2), (_has_named_scores, 1)):
        for position, row in enumerate(rows):
            if len(results := _where(row, test)) >= least:
                header = _best_header(rows[:position], results, None)
                is_header = bool(header and _different_words(header.cells) >= least)
                return _Start(header if header and is_header else row, is_header, None)
    return None


def _best_header(above: list[Row], results: list[int], date_column: int | None) -> Row | None:
    def fit(row: Row) -> tuple[int, bool]:
        names = _different_words([row.cells[column] for column in results])
        return names, date_column is not None and bool(DATE_HEADING.match(row.cells[date_column]))

    naming = [row for row in above if any(row.cells[column] for column in results)]
    best = max(reversed(naming), key=fit, default=None)
    return best if best and any(fit(best)) else None


def _where(row: Row, test: Callable[[str], object]) -> list[int]:
    return [column for column, cell in enumerate(row.cells) if cell and test(cell)]


def _has_named_scores(cell: str) -> bool:
    return len(named_scores(cell)) > 1


def _is_result(cell: str) -> bool:
    return is_numeric(cell) or bool(mark_in(cell)) or _has_named_scores(cell)


def _different_words(cells: list[str]) -> int:
    return len({cell for cell in cells if cell and not is_numeric(cell) and not readings(cell)})
