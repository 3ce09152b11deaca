"""Keeping what a deal gave, when what was entered for it would no longer give that."""

from collections.abc import Iterable

from scorepad.engine.deal import Deal
from scorepad.engine.fields.points import ADJUSTMENT, POINTS
from scorepad.engine.replay import ScoredDeal, replay, score_in_place
from scorepad.engine.scoresheet import Scoresheet


def as_points_only(scoresheet: Scoresheet, numbers: Iterable[int]) -> dict[int, Deal]:
    """Those deals by number, with the points that they give in place of their items."""
    own_fields = scoresheet.scoring.DEAL_FIELDS
    kept_keys = {"note", "dealer", *(field.key for field in own_fields if field.with_points_only)}
    scored, deals = replay(scoresheet).deals, {}
    for number in numbers:
        deal = scored[number - 1]
        if not deal.counted:
            deal = score_in_place(scoresheet, deal.entered, number)
        kept = {key: value for key, value in deal.entered.items() if key in kept_keys}
        deals[number] = {"tallies": _tallies(deal), **kept}
    return deals


def _tallies(deal: ScoredDeal) -> list[dict[str, int]]:
    return [
        {POINTS.key: points - adjustment, **({ADJUSTMENT.key: adjustment} if adjustment else {})}
        for points, adjustment in zip(deal.points, ADJUSTMENT.column(deal.entered), strict=True)
    ]
