"""Gives each row its date. The whole date column decides the order of day and month."""

from datetime import date

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt
from scorepad.matches.operations.matches import day_fault
from scorepad.transfer.operations.spreadsheet.dates import ORDERS, readings
from scorepad.transfer.operations.spreadsheet.description import Description, QuestionError, Role
from scorepad.transfer.operations.spreadsheet.headings import Kind, Row
from scorepad.transfer.operations.spreadsheet.table import Column, Table


class Days:
    """The date of each row. A row with no date has that of the row above, in the same worksheet."""

    def __init__(self, table: Table, description: Description) -> None:
        columns, day = table.having(description, Role.DATE), description.day
        if day and (fault := day_fault(day)):
            raise RefusedError(Problem("invalid_value", fault, "day"))
        if not (day or any(column.values for column in columns)):
            text = Text("The table has no dates. Say which day its matches count on.")
            raise QuestionError("day", text)
        self._table, self._column = table, next(iter(columns), None)
        cells = _whole_dates(columns) if columns else [""] * len(table.rows)
        self.written = {row.number: cell for row, cell in zip(table.rows, cells, strict=True)}
        read = {cell: readings(cell, table.source.epoch) for cell in set(cells)}
        order = description.dates or self._settled_order([read[cell] for cell in cells])
        self._by_row: dict[int, date | None] = {}
        for number, cell in self.written.items():
            day = description.day if number in table.starts else day
            day = self._by_row[number] = read[cell].get(order) if cell else day

    def of(self, row: Row) -> date:
        day, cell = self._by_row[row.number], self.written[row.number]
        if day and not day_fault(day):
            return day
        unreadable = Text(
            "“%(cell)s” can’t be read as a date. Write it with its year, as in 2024-03-28.",
            cell=excerpt(cell),
        )
        why = (day and day_fault(day)) or (unreadable if cell else Text("This match has no date."))
        raise self._table.refusal(row, self._column, why)

    def _settled_order(self, read: list[dict[str, date]]) -> str:
        """Return the order of day, month and year that fits every row, or ask if it is unclear."""
        possible = list(ORDERS)
        dated = [pair for pair in zip(self._table.rows, read, strict=True) if pair[1]]
        for row, by_order in dated:
            if not (possible := [order for order in possible if order in by_order]):
                why = Text("This date has day and month in another order than those above it.")
                raise self._table.refusal(row, self._column, why)
        for row, by_order in dated:
            if len({by_order[order] for order in possible}) > 1:
                why = Text(
                    "“%(cell)s” can be read in more than one way. Say which part is the day.",
                    cell=self.written[row.number],
                )
                where = self._table.refusal(row, self._column, why).problems[0]
                question = QuestionError("dates", where.text)
                question.days = {order: by_order[order] for order in possible}
                raise question
        return possible[0]


def _whole_dates(columns: list[Column]) -> list[str]:
    """Return each row's date as text, joining separate year, month and day columns.

    Each of those may be filled in only where it changes.
    """
    if len(columns) == 1:
        return columns[0].cells
    columns = sorted(columns, key=lambda c: (c.kind is not Kind.YEAR, c.kind is not Kind.MONTH))
    parts = (each.carried_down() for each in columns)
    is_written = map(any, zip(*(each.cells for each in columns), strict=True))
    return [
        "-".join(part.rstrip(".") for part in whole) if written else ""
        for written, *whole in zip(is_written, *parts, strict=True)
    ]
