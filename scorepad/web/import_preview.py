"""The matches that an import's preview shows, as they would be stored."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from scorepad.engine.replay import replay
from scorepad.i18n.words import game_name, side_names
from scorepad.transfer.operations.importing.plan import Plan
from scorepad.transfer.operations.importing.scoresheets import Placed

_FIRST, _LAST = 4, 1


class ShownSide(NamedTuple):
    name: str
    total: int | None
    has_won: bool


class ShownMatch(NamedTuple):
    played_on: date
    game: str
    deals: int
    sides: list[ShownSide]


def preview_of(plan: Plan) -> Iterator[ShownMatch | None]:
    """The first few and the last, which is where a footer would show. None stands for the rest."""
    first, rest = plan.new[:_FIRST], plan.new[_FIRST:]
    yield from map(_shown, first)
    if len(rest) > _LAST:
        yield None
    yield from map(_shown, rest[-_LAST:])


def _shown(placed: Placed) -> ShownMatch:
    scoresheet = placed.scoresheet()
    result = replay(scoresheet)
    sides = [
        ShownSide(
            name, result.totals[side] if scoresheet.is_scored else None, side in result.winners
        )
        for side, name in enumerate(side_names(scoresheet.sides))
    ]
    return ShownMatch(placed.result.played_on, game_name(scoresheet), len(scoresheet.deals), sides)
