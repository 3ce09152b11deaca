"""Things that a side has or hasn't."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random

from scorepad.core import values
from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal, is_open
from scorepad.engine.fields.field import Field
from scorepad.engine.questions.question import Question
from scorepad.engine.questions.taps import Also, Option, Pick, Ticks, to_nobody, to_one_side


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
    kind = "mark"

    holders: Holders = Holders.ANY
    goes_with: "Mark | None" = None  # Only the holder of that mark can have this one.
    if_misplaced: Problem | None = None  # The game's own words for breaking either.

    def fault(self, value: object) -> Text | None:
        return values.switch_fault(value)

    def marked(self, deal: Deal) -> list[int]:
        return [side for side, tally in enumerate(deal["tallies"]) if tally.get(self.key)]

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
