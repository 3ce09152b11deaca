"""Places under the players' names look like totals, and would make the last one the winner."""

from collections.abc import Sequence

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.transfer.old_results import OldResult

FIGURES = ("places", "totals")

_STEPS_BY_CHANCE = 3  # Three evenings could well end 2–1.


class PlacesError(RefusedError):
    def __init__(self) -> None:
        text = Text("Every row counts 1, 2 and so on. Say whether these are places or totals.")
        super().__init__(Problem("places_or_totals", text, "figures"))


def with_places_settled(results: list[OldResult], figures: str | None) -> list[OldResult]:
    """`figures` is one of FIGURES, if the user has said."""
    if figures == "places":
        return [_won_by_place(result) for result in results]
    if not figures and _look_like_places(results):
        raise PlacesError
    return results


def _look_like_places(results: list[OldResult]) -> bool:
    rows = [result.totals for result in results if result.totals]
    if any(result.winners for result in results) or not all(map(_is_a_ranking, rows)):
        return False
    return sum(len(set(row)) - 1 for row in rows) > _STEPS_BY_CHANCE


def _is_a_ranking(figures: Sequence[int]) -> bool:
    """After a tie, the next place may be skipped or not."""
    ranked = sorted(figures)
    return ranked[0] == 1 and all(figure <= at for at, figure in enumerate(ranked, 1))


def _won_by_place(result: OldResult) -> OldResult:
    if not result.totals:
        return result
    best = min(filter(None, result.totals), default=None)
    winners = tuple(side for side, place in enumerate(result.totals) if place == best)
    return result._replace(totals=None, winners=result.winners or winners, deals=())
