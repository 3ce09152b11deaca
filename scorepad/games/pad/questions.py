"""The questions for a game's rows. `away` has the sides that have gone home or are out."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorepad.core.text import Text, Who
from scorepad.engine.form.questions import (
    NOBODY,
    AnswerError,
    Inputs,
    Pick,
    Signed,
    Tallies,
    Ticks,
    Written,
)
from scorepad.games.pad.blocks import Blocks, Row

SITS_OUT = "sits_out"


def input_name(key: str) -> str:
    """The name of a row's input. A user's key could be a name that the form has already."""
    return f"row_{key}"


@dataclass(frozen=True, eq=False, kw_only=True)
class PointsOfThoseStillIn(Signed):
    """A side that is away has no box, and is read as sitting out."""

    away: frozenset[int]

    def sits_out(self, inputs: Inputs, side: int) -> bool:
        is_unasked = side in self.away and self.is_blank(inputs, side)
        return is_unasked or super().sits_out(inputs, side)


@dataclass(frozen=True, eq=False, kw_only=True)
class RowNumbers(PointsOfThoseStillIn):
    """A number for each side that plays, except the one that collects the others'."""

    shape = "row_numbers"
    stylesheets = ("games/rows",)

    row: Row
    blocks: Blocks

    @property
    def keypad(self) -> Sequence[str]:
        own = (f"{key:+d}".replace("-", "−") for key in self.row.keys)
        return ("+", *(["−"] if self.row.lowest < 0 else []), *own)

    def skipped_by(self, side: int) -> str:
        """The answers to other questions that make this side's box needless, as a query."""
        return "&".join(map("=".join, self._skipped_by(side)))

    def _skipped_by(self, side: int) -> list[tuple[str, str]]:
        answers, collecting = [(f"{SITS_OUT}-{side}", "y")], self.blocks.collecting
        if collecting and collecting.number == self.row.key:
            answers.append((input_name(collecting.mark), str(side)))
        return answers

    def sits_out(self, inputs: Inputs, side: int) -> bool:
        is_skipped = any(inputs.text(name) == value for name, value in self._skipped_by(side))
        return (is_skipped or side in self.away) and self.is_blank(inputs, side)

    def write(self, tallies: Tallies) -> Written:
        blocks = self.blocks
        is_first = self.row is next(row for row in blocks.rows if row.kind == "number")
        for side, tally in enumerate(tallies):
            played = blocks.has_rows(tally) or not (blocks.has_sitting_out or side in self.away)
            shows_zero = (self.required or is_first) and not blocks.collects(self.row, tally)
            if (number := self.row.number_in(tally)) or (played and shows_zero):
                yield self.box(side), str(number).replace("-", "−")


class UsuallyNobody(Pick):
    """A mark that one side has at most. It needs no tap in a deal where nobody has it."""

    unless_tapped = NOBODY


@dataclass(frozen=True, eq=False, kw_only=True)
class WhoSitsOut(Ticks):
    """Asks who sits the deal out.

    A side with an empty tally counts as sitting out, so this gives a 0 or false to each side that
    played and got nothing. It must come after the rows.
    """

    blocks: Blocks
    away: frozenset[int]

    @property
    def keys(self) -> frozenset[str]:
        return frozenset()

    def answers(self, inputs: Inputs, above: Tallies) -> Tallies:
        sitting_out = self.read(inputs, above)
        for side in self.sides:
            if sitting_out[side] and above[side]:
                text = Text("%(who)s sits out, and can’t have points too.", who=Who(side))
                raise AnswerError(text)
        rows = self.blocks.rows
        if not any(above) and any(row.kind == "number" for row in rows):
            return [{} for _ in self.sides]  # An untouched form is not a deal of zeros.
        nothing = {rows[0].key: 0 if rows[0].kind == "number" else False}
        return [
            {} if above[side] or sitting_out[side] or side in self.away else nothing
            for side in self.sides
        ]

    def write(self, tallies: Tallies) -> Written:
        asked = (side for side in self.sides if side not in self.away)
        return [(self.box(side), "y") for side in asked if not self.blocks.has_rows(tallies[side])]
