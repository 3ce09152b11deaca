"""The day of each row, from the whole date column."""

from dataclasses import replace
from datetime import date

from scorepad.club.matches import day_fault
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt
from scorepad.transfer.spreadsheet.columns import Column
from scorepad.transfer.spreadsheet.date_parts import whole_dates
from scorepad.transfer.spreadsheet.dates import ORDERS, readings
from scorepad.transfer.spreadsheet.rows import Row, cell_problem
from scorepad.transfer.spreadsheet.table import Table


class DateOrderError(RefusedError):
    """Nothing in the column says which part of its dates is the day."""

    def __init__(self, row: Row, column: int, options: dict[str, date]) -> None:
        why = Text(
            "“%(cell)s” can be read in more than one way. Say which part is the day.",
            cell=row.cells[column],
        )
        super().__init__(replace(cell_problem(row, column, why), code="date_order", field="dates"))
        self.options = options


class NoDatesError(RefusedError):
    def __init__(self) -> None:
        text = Text("The table has no dates. Say which day its matches count on.")
        super().__init__(Problem("no_dates", text, "day"))


class Days:
    """A row with no date of its own is from the same evening as the one above."""

    def __init__(
        self, table: Table, column: Column | None, order: str | None, first: date | None
    ) -> None:
        if first and (fault := day_fault(first)):
            raise RefusedError(Problem("invalid_value", fault, "day"))
        if not (first or (column and any(column.cells))):
            raise NoDatesError
        self._column = column.index if column else 0
        rows = table.rows
        cells = whole_dates(column, table.columns) if column else [""] * len(rows)
        self._cells = {row.number: cell for row, cell in zip(rows, cells, strict=True)}
        read = {cell: readings(cell, serials=True) for cell in set(cells)}
        order = order or self._settled_order(rows, [read[cell] for cell in cells])
        self._by_row: dict[int, date | None] = {}
        day = first
        for row, cell in zip(rows, cells, strict=True):
            day = self._by_row[row.number] = read[cell].get(order) if cell else day

    def of(self, row: Row) -> date:
        if (day := self._by_row[row.number]) is None:
            cell = self._cells[row.number]
            unreadable = Text("“%(cell)s” can’t be read as a date.", cell=excerpt(cell))
            raise self._refusal(row, unreadable if cell else Text("This match has no date."))
        if fault := day_fault(day):
            raise self._refusal(row, fault)
        return day

    def _settled_order(self, rows: list[Row], read: list[dict[str, date]]) -> str:
        possible = list(ORDERS)
        for row, by_order in zip(rows, read, strict=True):
            if by_order and not (possible := [order for order in possible if order in by_order]):
                why = Text("This date has day and month in another order than those above it.")
                raise self._refusal(row, why)
        for row, by_order in zip(rows, read, strict=True):
            options = {order: by_order[order] for order in possible if by_order}
            if len(set(options.values())) > 1:
                raise DateOrderError(row, self._column, options)
        return possible[0]

    def _refusal(self, row: Row, why: Text) -> RefusedError:
        return RefusedError(cell_problem(row, self._column, why))
