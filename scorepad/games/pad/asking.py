"""How the deal form asks for the pad's points, or for a game's rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from scorepad.core.text import Text
from scorepad.engine.fields import POINTS, Field, Points
from scorepad.engine.form.entries import POINTS_ONLY, Entry, asked_by
from scorepad.engine.form.questions import (
    Inputs,
    Pick,
    Question,
    Signed,
    Subject,
    Tallies,
    Ticks,
    Written,
)
from scorepad.games.pad.blocks import Blocks
from scorepad.games.pad.fields import RowField, field_for


@dataclass(frozen=True, eq=False)
class _AskingThoseStillIn(Signed):
    """Asks for numbers. A side that is away has no box, and is read as sitting out."""

    away: frozenset[int] = frozenset()

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        unasked = (side for side in self.away if not inputs.text(self.box(side)))
        ticks = {self.box(side, "out"): "y" for side in unasked}
        inputs = replace(inputs, values=dict(inputs.values.items()) | ticks)
        numbers = zip(self.sides, super().read(inputs, above), strict=True)
        return [None if inputs.text(self.box(side, "out")) else n or 0 for side, n in numbers]


@dataclass(frozen=True, eq=False, kw_only=True)
class _FirstNumber(_AskingThoseStillIn):
    """The number that also tells who played, since only those who sit out are left without one."""

    blocks: Blocks

    def write(self, tallies: Tallies) -> Written:
        zero = {self.asks.key: 0}
        return super().write([zero | dict(t) if self.blocks.has_rows(t) else t for t in tallies])


def _saying_who_played(marks: Sequence[object], away: frozenset[int]) -> list[object]:
    return [mark or (None if side in away else False) for side, mark in enumerate(marks)]


@dataclass(frozen=True, eq=False, kw_only=True)
class _FirstPick(Pick):
    away: frozenset[int]

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        return _saying_who_played(super().read(inputs, above), self.away)


@dataclass(frozen=True, eq=False, kw_only=True)
class _FirstTicks(Ticks):
    away: frozenset[int]

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        return _saying_who_played(super().read(inputs, above), self.away)


@dataclass(frozen=True, eq=False, kw_only=True)
class _PointsOfThoseStillIn(Points):
    away: frozenset[int]
    total: int | None

    def question(self, name: str, sides: range) -> Question:
        return _AskingThoseStillIn(
            self, name, sides, required=True, may_sit_out=True, total=self.total, away=self.away
        )


@lru_cache(maxsize=256)  # Forms are cached by the identity of their entries.
def entries(blocks: Blocks, away: frozenset[int], deal_sum: int | None) -> tuple[Entry, ...]:
    """The ways to enter a deal when the sides in `away` have gone home or are out."""
    points = _PointsOfThoseStillIn(
        POINTS.key, POINTS.label, may_sit_out=True, away=away, total=deal_sum
    )
    points_only = replace(POINTS_ONLY, fields=(points,))
    if not blocks.rows:
        return (points_only,)
    fields = tuple(_asked(field_for(row, blocks), blocks, away) for row in blocks.rows)
    return Entry("rows", Text("Whole deal"), fields), points_only


def _asked(field: RowField, blocks: Blocks, away: frozenset[int]) -> Field:
    return asked_by(field, partial(_question, field, blocks, away))


def _question(
    field: RowField, blocks: Blocks, away: frozenset[int], _asks: Subject, key: str, sides: range
) -> Question:
    row, name = field.row, f"row_{key}"  # A user's key could be a name that the form has already.
    first = next((each for each in blocks.rows if each.kind == "number"), blocks.rows[0])
    tells_who_played = blocks.has_sitting_out and row is first
    if row.kind == "number" and tells_who_played:
        is_collected = bool(blocks.collecting and blocks.collecting.number == row.key)
        return _FirstNumber(
            field, name, sides, not is_collected, True, row.sum, away, blocks=blocks
        )
    question = field.question(name, sides)
    if not tells_who_played:
        return question
    if isinstance(question, Pick):
        return _FirstPick(field, name, sides, question.options, away=away)
    return _FirstTicks(field, name, sides, required=False, away=away)
