"""Questions that are answered with a number for each side."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorepad.core.limits import MAX_NUMBER
from scorepad.core.text import Text, Who
from scorepad.engine.questions.question import (
    LEFT_BLANK,
    AnswerError,
    Inputs,
    Question,
    Tallies,
    Written,
)


@dataclass(frozen=True, eq=False)
class Steppers(Question):
    """A small count for each side. It shows 0 from the start."""

    shape = "steppers"

    total: int | None = None

    @property
    def sum_to_share(self) -> int | None:
        return self.total

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        boxes = [self.box(side) for side in self.sides]
        if not all(map(inputs.text, boxes)):
            raise AnswerError(LEFT_BLANK)
        return [inputs.number(box) or None for box in boxes]

    def write(self, tallies: Tallies) -> Written:
        return [(self.box(side), str(count)) for side, count in enumerate(self.column(tallies))]


class Numbers(Steppers):
    """A count for each side that is quicker to type. It starts blank."""

    shape = "numbers"

    @property
    def if_unanswered(self) -> Text:
        return LEFT_BLANK

    @property
    def keypad(self) -> Sequence[str]:
        return ("+",)


@dataclass(frozen=True, eq=False)
class Signed(Question):
    """Points, which may be negative.

    The sign is part of the number in the box. A phone's own number pad has no minus, so a ± beside
    the box also makes the number negative. Scripts keep the two in step.
    """

    shape = "signed"

    required: bool
    may_sit_out: bool
    total: int | None = None  # With it, the one box that is left blank follows from the others.

    @property
    def if_unanswered(self) -> Text | None:
        return LEFT_BLANK if self.required else None

    @property
    def keypad(self) -> Sequence[str]:
        return ("+", "−")

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        playing = (side for side in self.sides if not self._sits_out(inputs, side))
        blank = [side for side in playing if self._is_blank(inputs, side)]
        if self.total is None or len(blank) != 1:
            return [self._points(inputs, side) for side in self.sides]
        points = [None if side in blank else self._points(inputs, side) for side in self.sides]
        points[blank[0]] = self.total - sum(filter(None, points))
        return points

    def _is_blank(self, inputs: Inputs, side: int) -> bool:
        return inputs.text(self.box(side)) in ("", "-", "−")

    def _sits_out(self, inputs: Inputs, side: int) -> bool:
        return self.may_sit_out and bool(inputs.text(self.box(side, "out")))

    def _points(self, inputs: Inputs, side: int) -> int | None:
        sat_out = self._sits_out(inputs, side)
        if self._is_blank(inputs, side):
            if self.required and not sat_out:
                raise AnswerError(LEFT_BLANK)
            return None
        if sat_out:
            raise AnswerError(Text("%(who)s sits out, and can’t have points too.", who=Who(side)))
        points = inputs.number(self.box(side), least=-MAX_NUMBER)
        return -abs(points) if inputs.text(self.box(side, "minus")) else points

    def write(self, tallies: Tallies) -> Written:
        for side, tally in enumerate(tallies):
            points = tally.get(self.asks.key, 0)
            if self.may_sit_out and self.asks.key not in tally:
                yield self.box(side, "out"), "y"
            elif points or self.required:
                yield self.box(side), str(points).replace("-", "−")
