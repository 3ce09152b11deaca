"""A count for each side, each in one tap on a pad of numbers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from scorepad.core.text import Text
from scorepad.engine.questions.question import (
    AnswerError,
    Inputs,
    Question,
    Subject,
    Tallies,
    Written,
)

_NOT_ALL = Text("Give everyone a number. Use 0 for none.")


@dataclass(frozen=True, eq=False)
class NumberPad(Question):
    """Zeros are kept, so that an open deal shows that the question has been answered."""

    shape = "number_pad"
    stylesheets = ("quick",)

    most: int
    total: int | None = None  # What the counts should add up to.
    avoid: int | None = None  # What they should not add up to.
    after_dealer: bool = False
    beside: Sequence[Text | None] | None = None  # A few words in each side's box.
    without: Collection[int] = ()
    skips: Sequence[Subject] = ()  # A side that has any of these is not asked.
    rest: Text | None = None  # Says who has what is left of the total, with `{rest}` for it.

    @property
    def if_unanswered(self) -> Text:
        return _NOT_ALL

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        asked = self._asked(above)
        counts = {s: inputs.number(self.box(s)) for s in asked if inputs.text(self.box(s))}
        blank = [side for side in asked if side not in counts]
        for side in blank:
            counts[side] = self._follows(sum(counts.values()), blanks=len(blank))
        return [counts.get(side) for side in self.sides]

    def _follows(self, so_far: int, blanks: int) -> int:
        if self.total is not None and so_far >= self.total:
            return 0
        if self.total is None or self.rest or blanks > 1:
            raise AnswerError(_NOT_ALL)
        return self.total - so_far

    def write(self, tallies: Tallies) -> Written:
        counts = self.column(tallies)
        return [(self.box(side), str(counts[side])) for side in self._asked(tallies)]

    def _asked(self, tallies: Tallies) -> list[int]:
        return [
            side
            for side in self.sides
            if side not in self.without and not any(tallies[side].get(s.key) for s in self.skips)
        ]
