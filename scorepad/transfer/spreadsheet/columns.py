"""A table's columns, and the roles that they can have."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from scorepad.core.values import excerpt
from scorepad.transfer.spreadsheet.headings import Kind, kind_of
from scorepad.transfer.spreadsheet.numbers import is_absent, is_numeric
from scorepad.transfer.spreadsheet.rows import column_letter

_KINDS_OF_CELL_TRIED = 300


class Role(StrEnum):
    DATE = auto()
    MATCH = auto()  # Its number.
    DEAL = auto()
    GAME = auto()
    PLAYER = auto()  # Totals, or marks for who won, under the player's name.
    NAMES = auto()
    SCORES = auto()
    WINNER = auto()
    PLACE = auto()
    IGNORED = auto()


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    heading: str
    cells: list[str]  # One for each of the table's rows.

    @property
    def letter(self) -> str:
        return column_letter(self.index)

    @property
    def label(self) -> str:
        return excerpt(self.heading) or self.letter

    @cached_property
    def kind(self) -> Kind | None:
        return kind_of(self.heading)

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if not is_absent(cell)]

    @cached_property
    def values(self) -> Counter[str]:
        return Counter(self.filled)

    def share(self, test: Callable[[str], object]) -> float:
        """How many of the filled cells pass, from 0 to 1. A long column is judged by a part."""
        tried = self.values.most_common(_KINDS_OF_CELL_TRIED)
        passed = sum(count for cell, count in tried if test(cell))
        return passed / sum(count for _, count in tried) if tried else 0

    def mostly(self, test: Callable[[str], object]) -> bool:
        return self.share(test) >= 1 / 2

    @cached_property
    def holds_numbers(self) -> bool:
        """Words among totals must be reported, not hide the player: "x" may stand in most rows."""
        words = {cell.casefold() for cell in self.values if not is_numeric(cell)}
        numbers = sum(count for cell, count in self.values.items() if cell.casefold() not in words)
        return numbers > 0 and (3 * numbers >= len(self.filled) or len(words) == 1)


Roles = dict[Column, Role]


def having(roles: Roles, *wanted: Role) -> list[Column]:
    return [column for column, role in roles.items() if role in wanted]
