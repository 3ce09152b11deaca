"""Which sides of a match have a total that is not the result of playing all of it."""

from scorepad.engine.replay import Result
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.seating import LEFT

NEVER_PLAYED, WENT_HOME = "never_played", "went_home"


def absences(scoresheet: Scoresheet, result: Result) -> dict[int, str]:
    """By side, as `Seat.absence` holds them. Totals that were typed in are taken as they are."""
    if not result.counts or scoresheet.final_totals is not None:
        return {}
    scoring = scoresheet.scoring
    played = {side for side, total in enumerate(scoresheet.starting_totals or ()) if total}
    went_home: set[int] = set()
    for deal in (deal for deal in result.deals if deal.counted):
        went_home.update(set(LEFT.marked(deal.entered)).intersection(deal.put_out))
        if deal.dealer is not None:
            away = {*scoring.sitting_out(deal.entered), *deal.board_before.out}
            played.update(set(scoring.sides) - away)
    never_played = set(scoring.sides) - played if played else set()
    return dict.fromkeys(went_home, WENT_HOME) | dict.fromkeys(never_played, NEVER_PLAYED)
