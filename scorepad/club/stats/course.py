"""The course of a match: who was in the race after each deal."""

from collections.abc import Iterator

from scorepad.engine.replay import Result, ScoredDeal
from scorepad.engine.scoresheet import Scoresheet


def course_of(scoresheet: Scoresheet, result: Result) -> Iterator[tuple[ScoredDeal, set[int]]]:
    """Each counted deal. A side isn't in the race before its first deal, or once it is out."""
    scoring = scoresheet.scoring
    arrived: set[int] = set()
    for deal in (deal for deal in result.deals if deal.counted):
        arrived |= set(scoring.sides) - set(scoring.sitting_out(deal.entered))
        yield deal, arrived - {*deal.board_before.out, *deal.put_out}
