"""Questions that give something to one side, and may save a step with their last tap."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.engine.questions.question import AnswerError, Inputs, Question, Tallies, Written
from scorepad.engine.questions.taps import UNANSWERED

NOBODY = "nobody"


class Offer(NamedTuple):
    value: str
    label: Text | str
    tally: Mapping[str, object]  # What it enters for the chosen side.
    hint: Text | str | None = None


@dataclass(frozen=True, eq=False)
class SideAndValue(Question):
    """A tap for who has it, and a tap for what they have."""

    shape = "side_and_value"
    stylesheets = ("quick",)

    offers: Sequence[Offer]
    at_once: bool = False
    optional: bool = False

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(key for offer in self.offers for key in offer.tally)

    @property
    def saves_at_once(self) -> bool:
        return self.at_once

    @property
    def if_unanswered(self) -> Text | None:
        return None if self.at_once else UNANSWERED

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        return self.column(self.answers(inputs, above))

    def answers(self, inputs: Inputs, above: Tallies) -> Tallies:
        who = inputs.text(self.name)
        what = inputs.tapped(self.name) if self.at_once else inputs.text(f"{self.name}-value")
        if self.optional and (what if self.at_once else who) == NOBODY:
            return [{} for _ in self.sides]
        if who not in [str(side) for side in self.sides]:
            raise AnswerError(Text("First tap who it was."))
        for offer in self.offers:
            if offer.value == what:
                return [offer.tally if str(side) == who else {} for side in self.sides]
        raise AnswerError(UNANSWERED)

    def write(self, tallies: Tallies) -> Written:
        for side, tally in enumerate(tallies):
            for offer in self.offers:
                if all(tally.get(key) == value for key, value in offer.tally.items()):
                    return [(self.name, str(side)), (f"{self.name}-value", offer.value)]
        return [(self.name, NOBODY)] if self.optional else []


@dataclass(frozen=True, eq=False)
class OneMore(Question):
    """A button for each side, which saves one more for it. The rest of the form is left alone."""

    shape = "one_more"
    stylesheets = ("quick",)
    adds = True

    so_far: Sequence[int] | None = None

    @property
    def saves_at_once(self) -> bool:
        return True

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        tapped = inputs.tapped(self.name)
        if tapped not in [str(side) for side in self.sides]:
            raise AnswerError(UNANSWERED)
        return [1 if str(side) == tapped else None for side in self.sides]

    def write(self, tallies: Tallies) -> Written:
        return []
