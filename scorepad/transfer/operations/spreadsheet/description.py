"""The description of how to read a sheet, and the error that asks the user for more of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text

DEAL_FIGURES = ("points", "totals")
FIGURES = ("places", "totals")
# The codes of the two doubts that the user can dismiss without changing any answer.
ODD_WINNERS, LOST_ROWS = "odd_winners", "lost_rows"


class RowIs(StrEnum):
    MATCH = "matches"
    PLAYER = "players"
    DEAL = "deals"


class Role(StrEnum):
    DATE = auto()  # Or a part of it.
    MATCH = auto()  # Its number.
    DEAL = auto()
    GAME = auto()
    PLAYER = auto()  # Totals, or marks for who won, under the player's name.
    NAMES = auto()
    SCORES = auto()
    WINNER = auto()
    LOSER = auto()
    PLACE = auto()
    IGNORED = auto()


class Use(NamedTuple):
    """A column's role and side. The side is a number, or for scores also `winner` or `loser`."""

    role: Role
    side: str = ""

    def __str__(self) -> str:
        return f"{self.role}:{self.side}" if self.side else self.role


_USE = re.compile(
    rf"{'|'.join(Role)}|(names|scores|winner|loser|place):[1-9][0-9]?|scores:(winner|loser)"
)


def read_use(typed: str) -> Use | None:
    role, _, side = typed.partition(":")
    return Use(Role(role), side) if _USE.fullmatch(typed) else None


@dataclass(frozen=True)
class Description:
    """How to read a sheet. What is None, or missing from `columns`, is not yet known."""

    transposed: bool | None = None
    header: int | None = None  # The row's number, or 0 if there are no headings.
    rows: RowIs | None = None
    columns: Mapping[int, Use] = field(default_factory=dict)  # By index.
    names: Mapping[int, str] = field(default_factory=dict)  # For players' columns that have none.
    dates: str | None = None  # The order of day, month and year.
    day: date | None = None  # For the rows above the first date.
    deals: str | None = None  # One of DEAL_FIGURES.
    figures: str | None = None  # One of FIGURES, for the figures under players' names.
    accepted: frozenset[str] = frozenset()  # ODD_WINNERS and LOST_ROWS.
    game: str = ""  # Its key, for the results that have no title.
    rules: Mapping[str, str] = field(default_factory=dict)  # The pad's `title` and who `wins`.


class QuestionError(RefusedError):
    """The user must answer a question. `about` is the `Description` field for the answer."""

    def __init__(self, about: str, *texts: Text, code: str = "unclear") -> None:
        super().__init__(*(Problem(code, text, about) for text in texts))
        self.about, self.code = about, code
        self.columns: Mapping[int, Text] = {}  # The doubtful columns by index, with the reason.
        self.days: Mapping[str, date] = {}  # What a date means in each possible order.
