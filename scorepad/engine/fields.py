"""The kinds of tally field a game can declare. Forms, checks and the API all follow from them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, ClassVar

from scorepad.core import values
from scorepad.core.limits import MAX_NUMBER
from scorepad.core.problems import Problem
from scorepad.core.text import Text

Deal = dict[str, Any]


def wrong_sum(key: str, what: Text, found: int, total: int) -> Problem:
    text = Text(
        "%(what)s add up to %(found)s, but the pack has %(total)s. Count them again.",
        what=what,
        found=found,
        total=total,
    )
    return Problem("wrong_sum", text, key)


@dataclass(frozen=True, eq=False)
class Field(ABC):
    kind: ClassVar[str]

    key: str
    label: Text
    hint: Text | None = None

    @abstractmethod
    def fault(self, value: object) -> Text | None:
        """What is wrong with one side's value, whatever the others hold."""

    def column(self, deal: Deal) -> list[Any]:
        """Each side's value."""
        return [tally.get(self.key, 0) for tally in deal["tallies"]]


@dataclass(frozen=True, eq=False, kw_only=True)
class Count(Field):
    kind = "count"

    typed: bool = False  # Too large to tap up to.

    def fault(self, value: object) -> Text | None:
        return values.number_fault(value)


@dataclass(frozen=True, eq=False, kw_only=True)
class Supply(Count):
    """Cards of which the pack has `total`: all shared out, or some of them if `partial`."""

    kind = "supply"

    what: Text
    total: int
    partial: bool = False

    def check(self, deal: Deal) -> Iterator[Problem]:
        found = sum(self.column(deal))
        if found > self.total or (found < self.total and not self.partial):
            yield wrong_sum(self.key, self.what, found, self.total)


class Holders(Enum):
    """How many sides a mark can go to."""

    ONE = auto()
    ONE_OR_NONE = auto()
    ONE_OR_MORE = auto()
    ANY = auto()


@dataclass(frozen=True, eq=False, kw_only=True)
class Mark(Field):
    kind = "mark"

    holders: Holders = Holders.ANY
    goes_with: "Mark | None" = None  # Only the holder of that mark can have this one.

    def fault(self, value: object) -> Text | None:
        return values.switch_fault(value)

    def marked(self, deal: Deal) -> list[int]:
        return [side for side, tally in enumerate(deal["tallies"]) if tally.get(self.key)]


@dataclass(frozen=True, eq=False, kw_only=True)
class Points(Field):
    """A signed number, taken as given."""

    kind = "points"

    required: bool = True
    may_sit_out: bool = False

    def fault(self, value: object) -> Text | None:
        return values.number_fault(value, -MAX_NUMBER)


@dataclass(frozen=True)
class Entry:
    """One way to enter a deal: the fields it asks for, and the flags it sets on the deal."""

    key: str
    label: Text
    fields: tuple[Field, ...]
    flags: Mapping[str, bool] = field(default_factory=dict)


POINTS = Points("points", Text("Points"))
ADJUSTMENT = Points("adjustment", Text("Adjustment"), Text("penalty or bonus"), required=False)
POINTS_ONLY = Entry("points", Text("Points only"), (POINTS,))
