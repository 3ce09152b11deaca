"""Reading old results: a row per match, with a date and a final total per player or team."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from scorepad.club.matches import day_fault
from scorepad.core.names import read_name
from scorepad.core.problems import Problem, RefusedError, refuse_any
from scorepad.core.text import Text
from scorepad.core.typed_numbers import read_whole_number
from scorepad.core.values import excerpt
from scorepad.transfer.spreadsheet.dates import ORDERS, readings
from scorepad.transfer.spreadsheet.layout import Layout, is_absent
from scorepad.transfer.spreadsheet.rows import Row, cell_problem
from scorepad.transfer.spreadsheet.summaries import refuse_hidden_summaries

_TEAM_MATES = re.compile(r"\s*[&+/]\s*|\s+(?:and|og|och)\s+", re.IGNORECASE)
_GROUPED = re.compile(r"\d([.,])(?!000)\d{3}$")
_SCIENTIFIC = re.compile(r"-?[0-9]([.,][0-9]{1,20})?[eE][-+][0-9]{1,2}")
_MOST_PROBLEMS = 10


class DateOrderError(RefusedError):
    """Nothing in the column says which part of its dates is the day."""

    def __init__(self, row: Row, column: int, options: dict[str, date]) -> None:
        why = Text(
            "“%(cell)s” can be read in more than one way. Say which part is the day.",
            cell=row.cells[column],
        )
        super().__init__(replace(cell_problem(row, column, why), code="date_order", field="dates"))
        self.options = options


class OldResult(NamedTuple):
    row: int
    played_on: date
    sides: list[list[str]]
    totals: list[int]


@dataclass(frozen=True)
class OldResults:
    results: list[OldResult]
    columns: dict[int, str]  # Those that hold totals, with their headings.
    left_out: list[str]
    summaries: list[str]


def read_old_results(
    found: Layout, order: str | None = None, skipped: Collection[int] = ()
) -> OldResults:
    """`order` settles the dates if the column doesn't. `skipped` columns are nobody's totals."""
    layout = replace(found, player_columns=[c for c in found.player_columns if c not in skipped])
    teams = {column: _team(layout.header, column) for column in layout.player_columns}
    decimal_mark = _decimal_mark(layout)
    problems, results, table = [], [], []
    for row, day in _dated(layout, order):
        totals = {}
        for column in _present(row, layout):
            try:
                totals[column] = _total(row.cells[column], decimal_mark)
            except RefusedError as refusal:
                problems.append(cell_problem(row, column, refusal.problems[0].text))
        results.append(
            OldResult(row.number, day, [teams[c] for c in totals], list(totals.values()))
        )
        table.append((row, [totals.get(column, 0) for column in layout.player_columns]))
        if len(problems) >= _MOST_PROBLEMS:
            break
    refuse_any(problems)
    if not results:
        raise RefusedError(Problem("no_results", Text("The table has no row with a final total.")))
    refuse_hidden_summaries(table, layout.date_column)
    columns = {column: found.header.cells[column] for column in found.player_columns}
    return OldResults(results, columns, found.left_out, found.summaries)


def _present(row: Row, layout: Layout) -> list[int]:
    return [column for column in layout.player_columns if not is_absent(row.cells[column])]


def _total(cell: str, decimal_mark: str | None) -> int:
    if _SCIENTIFIC.fullmatch(cell):
        cell = f"{Decimal(cell.replace(',', '.')).normalize():f}"
        decimal_mark = "."
    return read_whole_number(cell.removeprefix("'"), decimal_mark)


def _team(header: Row, column: int) -> list[str]:
    try:
        names = [name for name in _TEAM_MATES.split(header.cells[column]) if name]
        return [read_name(name) for name in names or [""]]
    except RefusedError as refusal:
        raise RefusedError(cell_problem(header, column, refusal.problems[0].text)) from refusal


def _decimal_mark(layout: Layout) -> str | None:
    """A total such as 1,485 shows that the comma groups digits, which settles 5,000 too."""
    cells = (row.cells[column] for row in layout.rows for column in layout.player_columns)
    grouping = {found[1] for cell in cells if (found := _GROUPED.search(cell))}
    return {",": ".", ".": ","}[grouping.pop()] if len(grouping) == 1 else None


def _dated(layout: Layout, order: str | None) -> Iterator[tuple[Row, date]]:
    """The rows with totals. One with no date of its own is from the same evening as the last."""
    column = layout.date_column
    read = [readings(row.cells[column], serials=layout.has_date_heading) for row in layout.rows]
    order = order or _settled_order(layout, read)
    day = None
    for row, by_order in zip(layout.rows, read, strict=True):
        if row.cells[column]:
            day = by_order.get(order)
        if not _present(row, layout):
            continue
        if day is None:
            unreadable = Text(
                "“%(cell)s” can’t be read as a date.", cell=excerpt(row.cells[column])
            )
            why = unreadable if row.cells[column] else Text("This match has no date.")
            raise RefusedError(cell_problem(row, column, why))
        if fault := day_fault(day):
            raise RefusedError(cell_problem(row, column, fault))
        yield row, day


def _settled_order(layout: Layout, read: list[dict[str, date]]) -> str:
    possible = list(ORDERS)
    for row, by_order in zip(layout.rows, read, strict=True):
        if by_order and not (possible := [order for order in possible if order in by_order]):
            why = Text("This date has day and month in another order than those above it.")
            raise RefusedError(cell_problem(row, layout.date_column, why))
    for row, by_order in zip(layout.rows, read, strict=True):
        options = {order: by_order[order] for order in possible if by_order}
        if len(set(options.values())) > 1:
            raise DateOrderError(row, layout.date_column, options)
    return possible[0]
