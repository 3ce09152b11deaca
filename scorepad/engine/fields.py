"""The kinds of tally field that a game can declare. Checks and forms follow from them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from typing import Any, ClassVar

from scorepad.core import values
from scorepad.core.limits import MAX_NUMBER
from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal, is_open, tallies_of
from scorepad.engine.form.questions import (
    Also,
    Numbers,
    Option,
    Pick,
    Question,
    Signed,
    Steppers,
    Ticks,
    to_nobody,
    to_one_side,
)

_MOST_SPLITS = 8  # Two sides split up to this many cards with one row of buttons.
_QUICK_TO_TAP = 4


@dataclass(frozen=True, eq=False)
class Field(ABC):
    """One key of a side's tally: how its value is checked, asked for and sampled at random."""

    kind: ClassVar[str]

    key: str
    label: Text
    hint: Text | None = None

    @abstractmethod
    def fault(self, value: object) -> Text | None:
        """What is wrong with one side's value on its own, or None."""

    def check(self, deal: Deal) -> Iterator[Problem]:
        """What is wrong with all the sides' values together."""
        return iter(())

    @abstractmethod
    def question(self, name: str, sides: range) -> Question:
        """The form's default question for this field."""

    @abstractmethod
    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        """Random values by side, for the demo and the tests."""

    @property
    def zero_differs_from_none(self) -> bool:
        return False

    def column(self, deal: Deal) -> list[Any]:
        """Each side's value."""
        return [tally.get(self.key, 0) for tally in tallies_of(deal)]


@dataclass(frozen=True, eq=False, kw_only=True)
class Points(Field):
    kind = "points"

    required: bool = True
    may_sit_out: bool = False

    def fault(self, value: object) -> Text | None:
        return values.number_fault(value, -MAX_NUMBER)

    def question(self, name: str, sides: range) -> Question:
        return Signed(self, name, sides, required=self.required, may_sit_out=self.may_sit_out)

    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        return {side: chance.randint(-5, 30) for side in sides}

    @property
    def zero_differs_from_none(self) -> bool:
        return self.may_sit_out


POINTS = Points("points", Text("Points"))
ADJUSTMENT = Points("adjustment", Text("Adjustment"), Text("penalty or bonus"), required=False)


def is_points_only(deal: Deal) -> bool:
    return any(POINTS.key in tally for tally in tallies_of(deal))


def share_out(cards: int, sides: range, chance: Random) -> Counter[int]:
    return Counter(chance.choices(sides, k=cards))


def check_sum(deal: Deal, key: str, what: Text, *, found: int, total: int) -> Iterator[Problem]:
    if found > total or (found < total and not is_open(deal)):
        text = Text(
            "%(what)s add up to %(found)s, but the pack has %(total)s. Count them again.",
            what=what,
            found=found,
            total=total,
        )
        yield Problem("wrong_sum", text, key)


@dataclass(frozen=True, eq=False, kw_only=True)
class Count(Field):
    """Something that each side can have any number of, such as sweeps."""

    kind = "count"

    typed: bool = False  # The count is usually large, so it is typed instead of tapped up.

    def fault(self, value: object) -> Text | None:
        return values.number_fault(value)

    def question(self, name: str, sides: range) -> Question:
        return (Numbers if self.typed else Steppers)(self, name, sides)

    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        return share_out(chance.randint(0, 30 if self.typed else 3), sides, chance)


@dataclass(frozen=True, eq=False, kw_only=True)
class Supply(Count):
    """Cards of which the pack has `total`: all shared out, or some of them if `partial`."""

    kind = "supply"

    what: Text
    total: int
    partial: bool = False

    def check(self, deal: Deal) -> Iterator[Problem]:
        found = sum(self.column(deal))
        if found > self.total or not self.partial:
            yield from check_sum(deal, self.key, self.what, found=found, total=self.total)

    def question(self, name: str, sides: range) -> Question:
        worth_offering = not self.partial and self.total > _QUICK_TO_TAP
        to_share = self.total if worth_offering else None
        if self.typed:
            return Numbers(self, name, sides, to_share)
        if self.total == 1:
            nobody = [to_nobody(sides)] if self.partial else []
            return Pick(self, name, sides, [*to_one_side(sides, 1), *nobody])
        if len(sides) == 2 and not self.partial and self.total <= _MOST_SPLITS:
            splits = [[self.total - second, second] for second in range(self.total + 1)]
            return Pick(
                self, name, sides, [Option(f"{a}-{b}", [a, b], f"{a}–{b}") for a, b in splits]
            )
        return Steppers(self, name, sides, to_share)

    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        taken = chance.randint(0, self.total) if self.partial else self.total
        return share_out(taken, sides, chance)


class Holders(Enum):
    """How many sides a mark can go to."""

    ONE = auto()
    ONE_OR_NONE = auto()
    ONE_OR_MORE = auto()
    ANY = auto()

    @property
    def at_least_one(self) -> bool:
        return self in (Holders.ONE, Holders.ONE_OR_MORE)

    @property
    def at_most_one(self) -> bool:
        return self in (Holders.ONE, Holders.ONE_OR_NONE)


@dataclass(frozen=True, eq=False, kw_only=True)
class Mark(Field):
    """Something that a side has or hasn't, such as the last capture."""

    kind = "mark"

    holders: Holders = Holders.ANY
    goes_with: "Mark | None" = None  # Only the holder of that mark can have this one.
    if_misplaced: Problem | None = None  # Replaces the error for `holders` and `goes_with`.

    def fault(self, value: object) -> Text | None:
        return values.switch_fault(value)

    def marked(self, deal: Deal) -> list[int]:
        return [side for side, tally in enumerate(tallies_of(deal)) if tally.get(self.key)]

    def check(self, deal: Deal) -> Iterator[Problem]:
        marked = self.marked(deal)
        if len(marked) > 1 and self.holders.at_most_one:
            yield self._misplaced(Text("%(mark)s: only one side can have it.", mark=self.label))
        if not marked and self.holders.at_least_one and not is_open(deal):
            yield self._misplaced(Text("%(mark)s: someone must have it.", mark=self.label))
        for side in marked:
            if self.goes_with and side not in self.goes_with.marked(deal):
                label = self.goes_with.label
                text = Text("This needs a side chosen under “%(label)s”.", label=label)
                yield self._misplaced(text, side)

    def _misplaced(self, text: Text, side: int | None = None) -> Problem:
        problem = self.if_misplaced or Problem("misplaced_mark", text)
        return replace(problem, field=self.key, side=side)

    def question(self, name: str, sides: range) -> Question:
        if self.goes_with:
            return Also(self, name, sides, self.goes_with)
        options = to_one_side(sides, True)
        if self.holders is Holders.ONE:
            return Pick(self, name, sides, options)
        if self.holders is Holders.ONE_OR_NONE:
            return Pick(self, name, sides, [*options, to_nobody(sides)])
        if self.holders is Holders.ONE_OR_MORE and len(sides) == 2:
            return Pick(self, name, sides, [*options, Option("tie", [True, True], Text("Tie"))])
        return Ticks(self, name, sides, required=self.holders.at_least_one)

    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        if self.goes_with:
            return {}
        usually_one = chance.random() < 0.9
        if usually_one or self.holders is Holders.ONE:
            count = 1
        else:
            count = 2 if self.holders is Holders.ONE_OR_MORE else 0
        return dict.fromkeys(chance.sample(sides, count), True)


@dataclass(frozen=True, eq=False, kw_only=True)
class OneOf(Field):
    """One of a few named values. A subclass says how to ask for it, and who can have it."""

    kind = "choice"

    options: Mapping[str, Text]

    def fault(self, value: object) -> Text | None:
        return values.choice_fault(value, self.options)
