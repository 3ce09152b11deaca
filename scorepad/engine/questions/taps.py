"""Questions that are answered by tapping a name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.engine.questions.question import (
    AnswerError,
    Inputs,
    Question,
    Subject,
    Tallies,
    Written,
)

UNANSWERED = Text("This one needs an answer.")


class Option(NamedTuple):
    value: str
    column: Sequence[int]  # What it gives each side.
    label: Text | str | None = None  # A side's name, if None.
    side: int | None = None


def to_one_side(sides: range, held: int) -> list[Option]:
    return [
        Option(str(holder), [held if side == holder else 0 for side in sides], side=holder)
        for holder in sides
    ]


def to_nobody(sides: range) -> Option:
    return Option("nobody", [0] * len(sides), Text("Nobody"))


@dataclass(frozen=True, eq=False)
class Pick(Question):
    """One tap settles it for everyone: who has it, or how two sides share it."""

    shape = "pick"

    options: Sequence[Option]

    @property
    def if_unanswered(self) -> Text:
        return UNANSWERED

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        for option in self.options:
            if option.value == inputs.text(self.name):
                return [value or None for value in option.column]
        raise AnswerError(UNANSWERED)

    def write(self, tallies: Tallies) -> Written:
        held = self.column(tallies)
        return [(self.name, option.value) for option in self.options if option.column == held]


@dataclass(frozen=True, eq=False)
class Ticks(Question):
    """A mark that several sides can have."""

    shape = "ticks"

    required: bool

    @property
    def if_unanswered(self) -> Text | None:
        if not self.required:
            return None
        return Text("Tap who it was. If it was a tie, tap all who tied.")

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        marks = [True if inputs.text(self.box(side)) else None for side in self.sides]
        if not any(marks) and self.if_unanswered:
            raise AnswerError(self.if_unanswered)
        return marks

    def write(self, tallies: Tallies) -> Written:
        return [(self.box(side), "y") for side, mark in enumerate(self.column(tallies)) if mark]


@dataclass(frozen=True, eq=False)
class Also(Question):
    """One tick for a mark that goes with another, and so needs no side chosen."""

    shape = "also"

    goes_with: Subject

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        if not inputs.text(self.name):
            return [None] * len(self.sides)
        marks = [tally.get(self.goes_with.key) for tally in above]
        if not any(marks):
            label = self.goes_with.label
            raise AnswerError(Text("This needs a side chosen under “%(label)s”.", label=label))
        return marks

    def write(self, tallies: Tallies) -> Written:
        return [(self.name, "y")] if any(self.column(tallies)) else []
