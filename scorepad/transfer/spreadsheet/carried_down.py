"""A game or a number is often written only on the first of its rows."""

from scorepad.core.names import fold_name
from scorepad.core.text import Text
from scorepad.transfer.old_results import read_title
from scorepad.transfer.spreadsheet.columns import Column, Role, Roles, having
from scorepad.transfer.spreadsheet.guessing import is_row_per_player
from scorepad.transfer.spreadsheet.lines import refused_at
from scorepad.transfer.spreadsheet.numbers import is_numeric, serial_number
from scorepad.transfer.spreadsheet.phrases import as_typed
from scorepad.transfer.spreadsheet.rows import Row


class CarriedDown:
    def __init__(self, roles: Roles) -> None:
        self.dates, self.games = having(roles, Role.DATE), having(roles, Role.GAME)
        self.matches, self.deals = having(roles, Role.MATCH), having(roles, Role.DEAL)
        self.counted = [each for each in self.matches if each.share(_is_plain_number) > 1 / 2]
        self.per_player = is_row_per_player(roles)
        self.cells = dict.fromkeys((*self.dates, *self.games, *self.matches, *self.deals), "")

    def move_to(self, row: Row) -> None:
        written = {c: row.cells[c.index] for c in self.cells if row.cells[c.index]}
        is_dated = any(column in written for column in self.dates)
        has_moved_on = any(
            written.get(column, self.cells[column]) != self.cells[column]
            for column in (*self.dates, *self.matches)
        )
        if is_dated and (has_moved_on or not (self.matches or self.deals or self.per_player)):
            self.cells |= dict.fromkeys(self.games, "")
        self.cells |= written

    def numbers(self, row: Row) -> tuple[str, tuple[str, ...], int | None]:
        """The row's title, match and deal."""
        title = read_title(as_typed(self.cells[self.games[0]])) if self.games else ""
        match = tuple(self._match(row, column) for column in self.matches)
        if not self.deals:
            return title, match, None
        [column] = self.deals
        deal = serial_number(self.cells[column] if self.per_player else row.cells[column.index])
        if deal is None:
            why = Text("Write the deal’s number here, or Total if the row is a sum.")
            raise refused_at(row, column, why)
        return title, match, deal

    def _match(self, row: Row, column: Column) -> str:
        """A slip here would cut a match in two."""
        cell = self.cells[column]
        if cell and column not in self.counted:
            return fold_name(cell)
        if not _is_plain_number(cell):
            raise refused_at(row, column, Text("Write the match’s number here."))
        return str(serial_number(cell))


def _is_plain_number(cell: str) -> bool:
    return is_numeric(cell) and serial_number(cell) is not None
