"""How the deal form asks for the pad's points, or for a game's rows."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

from scorepad.core.text import Text
from scorepad.engine.fields import POINTS, Mark, Points
from scorepad.engine.form.entries import POINTS_ONLY, Entry, asked_by
from scorepad.engine.form.questions import (
    Offer,
    Question,
    SideAndValue,
    Subject,
    to_nobody,
    to_one_side,
)
from scorepad.engine.lines import worth
from scorepad.games.pad.blocks import Blocks, Row
from scorepad.games.pad.fields import RowField, field_for
from scorepad.games.pad.questions import (
    SITS_OUT,
    PointsOfThoseStillIn,
    RowNumbers,
    UsuallyNobody,
    WhoSitsOut,
    input_name,
)

_SITS_OUT = Mark(SITS_OUT, Text("Who sits this deal out?"))


@dataclass(frozen=True, eq=False, kw_only=True)
class _Points(Points):
    away: frozenset[int]
    total: int | None

    def question(self, name: str, sides: range) -> Question:
        return PointsOfThoseStillIn(
            self, name, sides, required=True, may_sit_out=True, total=self.total, away=self.away
        )


@lru_cache(maxsize=256)  # Forms are cached by the identity of their entries.
def entries(blocks: Blocks, away: frozenset[int], deal_sum: int | None) -> tuple[Entry, ...]:
    """The ways to enter a deal when the sides in `away` have gone home or are out."""
    points = _Points(POINTS.key, POINTS.label, may_sit_out=True, away=away, total=deal_sum)
    points_only = replace(POINTS_ONLY, fields=(points,))
    if not blocks.rows:
        return (points_only,)
    plain = (field_for(row, blocks) for row in blocks.rows)
    fields = tuple(asked_by(each, partial(_question, each, blocks, away)) for each in plain)
    sits_out = asked_by(_SITS_OUT, partial(WhoSitsOut, required=False, blocks=blocks, away=away))
    extras = (sits_out,) if blocks.has_sitting_out else ()
    return Entry("rows", Text("Whole deal"), fields, extras=extras), points_only


def _question(
    field: RowField, blocks: Blocks, away: frozenset[int], _asks: Subject, key: str, sides: range
) -> Question:
    row, name = field.row, input_name(key)
    if row.kind == "number":
        required = _needs_everyones(row, blocks)
        return RowNumbers(
            field, name, sides, required, False, row.sum, away=away, row=row, blocks=blocks
        )
    if row.kind == "choice":
        offers = [Offer(o.key, o.label, {row.key: o.key}, worth(o.points)) for o in row.options]
        return SideAndValue(field, name, sides, offers)
    if row.held_by == "at_most_one":
        return UsuallyNobody(field, name, sides, [*to_one_side(sides, True), to_nobody(sides)])
    return field.question(name, sides)


def _needs_everyones(row: Row, blocks: Blocks) -> bool:
    """Whether every box must be filled in. Otherwise a blank box is read as 0."""
    is_compared = any(twist.when != "always" for twist in blocks.twists_of(row))
    is_collected = bool(blocks.collecting and blocks.collecting.number == row.key)
    return is_compared or is_collected or row.sum is not None or not row.lowest <= 0 <= row.highest
