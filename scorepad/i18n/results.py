"""A match's result as JSON, the same from the command line and the API."""

from typing import Any

from scorepad.engine.replay import Result, ScoredDeal
from scorepad.engine.scoresheet import Scoresheet
from scorepad.i18n.words import problem_as_json, say, side_names


def result_as_json(scoresheet: Scoresheet, result: Result) -> dict[str, Any]:
    names = side_names(scoresheet.sides)
    return {
        "totals": list(result.totals),
        "scored": scoresheet.is_scored,
        "finished": result.finished,
        "winners": list(result.winners),
        "places": result.places,
        "reason": result.reason and say(result.reason, names),
        "warnings": [problem_as_json(warning, names) for warning in result.warnings],
        "deals": [_deal_as_json(deal, names) for deal in result.deals],
        "next": None if result.finished else _next_deal(scoresheet, result),
    }


def _next_deal(scoresheet: Scoresheet, result: Result) -> dict[str, object]:
    board, begun = result.before(result.next_to_finish)
    return {
        "dealer": scoresheet.chairs[result.next_dealer].name,
        "dealer_seat": result.next_dealer,
        **({"open": True} if begun else {}),
        **scoresheet.scoring.about_next_deal(board, begun),
    }


def _deal_as_json(deal: ScoredDeal, names: list[str]) -> dict[str, Any]:
    return {
        "counted": deal.counted,
        "points": list(deal.points),
        "totals": list(deal.totals),
        "warnings": [problem_as_json(warning, names) for warning in deal.warnings],
        "lines": [
            [{"item": line.item, "points": line.points} for line in lines] for lines in deal.lines
        ],
    }
