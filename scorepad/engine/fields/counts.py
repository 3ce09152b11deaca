"""Things that each side has a number of."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from scorepad.core import values
from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal, is_open
from scorepad.engine.fields.field import Field
from scorepad.engine.questions.numbers import Numbers, Steppers
from scorepad.engine.questions.question import Question
from scorepad.engine.questions.taps import Option, Pick, to_nobody, to_one_side

_MOST_SPLITS = 8  # Between two sides, up to so many cards are one row of buttons.
_QUICK_TO_TAP = 4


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
    kind = "count"

    typed: bool = False  # Too large to tap up to.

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
