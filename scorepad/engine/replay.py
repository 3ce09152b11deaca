"""From what was entered to totals, dealer and winner."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deals import is_points_only
from scorepad.engine.fields import ADJUSTMENT, POINTS, Deal
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.scoring import Board, DealScore, Line, Scoring, Verdict, award_each

# Raise this with any fix that can change a result: stored places are then worked out again.
SCORING_VERSION = 1


class ScoredDeal(NamedTuple):
    number: int
    entered: Deal
    counted: bool
    dealer: int | None
    points: tuple[int, ...]
    totals: tuple[int, ...]
    lines: Sequence[Sequence[Line]]
    warnings: Sequence[Problem] = ()
    put_out: Sequence[int] = ()  # The sides that it took out of the match.


@dataclass(frozen=True)
class Result:
    board: Board
    deals: list[ScoredDeal]
    finished: bool
    winners: tuple[int, ...]
    places: list[int]
    reason: Text | None  # Why the match ended, or why it goes on although it was due to end.
    next_dealer: int  # A seat. After the end, the one that deals first in a rematch.

    @property
    def totals(self) -> tuple[int, ...]:
        return self.board.totals


def replay(scoresheet: Scoresheet) -> Result:
    scoring = scoresheet.scoring
    board = scoring.opening_board()
    dealer = scoresheet.first_dealer
    verdict: Verdict | None = None
    scored = []
    for number, deal in enumerate(scoresheet.deals, 1):
        if verdict and verdict.winners:
            nothing, no_lines = (0,) * len(scoresheet.sides), ((),) * len(scoresheet.sides)
            scored.append(ScoredDeal(number, deal, False, None, nothing, board.totals, no_lines))
            continue
        if deal.get("dealer") is not None:
            dealer = deal["dealer"]
        outcome = _score(scoring, deal, board)
        points = tuple(sum(line.points for line in lines) for lines in outcome.lines)
        totals = tuple(total + gain for total, gain in zip(board.totals, points, strict=True))
        board = outcome.board._replace(totals=totals, played=number)
        warnings = [warning.in_deal(number) for warning in outcome.warnings]
        put_out = [side for side, went_out in board.out.items() if went_out == number]
        scored.append(
            ScoredDeal(number, deal, True, dealer, points, totals, outcome.lines, warnings, put_out)
        )
        verdict = scoring.verdict(deal, board, outcome.home_first)
        over = verdict is not None and bool(verdict.winners)
        dealer = _seat_after(dealer, scoresheet, () if over else tuple(board.out))
    if scoresheet.final_totals is not None:
        board = board._replace(totals=tuple(scoresheet.final_totals))
    verdict = _by_hand(scoresheet, board, verdict) or verdict
    winners = verdict.winners if verdict else ()
    finished = bool(winners or scoresheet.ended)
    reason = verdict.reason if verdict else None
    return Result(
        board, scored, finished, winners, _places(scoring, board, winners), reason, dealer
    )


def score_in_place(scoresheet: Scoresheet, deal: Deal, number: int) -> ScoredDeal:
    """How `deal` would score after the deals before `number`, had the match gone on so far."""
    earlier = [
        scored.entered for scored in replay(scoresheet).deals[: number - 1] if scored.counted
    ]
    while not (scored := replay(replace(scoresheet, deals=[*earlier, deal])).deals[-1]).counted:
        earlier.pop()  # That one ended the match.
    return scored


def _seat_after(seat: int, scoresheet: Scoresheet, out: Sequence[int] = ()) -> int:
    """The next seat round the table whose side is still in."""
    seats = len(scoresheet.chairs)
    following = ((seat + step) % seats for step in range(1, seats + 1))
    return next(seat for seat in following if scoresheet.chairs[seat].side not in out)


def _score(scoring: Scoring, deal: Deal, board: Board) -> DealScore:
    if is_points_only(deal):
        outcome = DealScore([[] for _ in scoring.sides], board)
        award_each(outcome.lines, POINTS, deal, 1)
    else:
        outcome = scoring.score(deal, board)
    award_each(outcome.lines, ADJUSTMENT, deal, 1)
    return outcome


def _by_hand(scoresheet: Scoresheet, board: Board, played_out: Verdict | None) -> Verdict | None:
    if scoresheet.ended == "abandoned":
        return Verdict((), Text("The match was abandoned, and counts for nobody."))
    if scoresheet.final_totals is not None:
        reason = Text("Only the final totals are known.")
    elif scoresheet.ended and not (played_out and played_out.winners):
        reason = Text("The match was ended early, and counts as it stood.")
    else:
        return None
    return Verdict(scoresheet.scoring.best(board, scoresheet.scoring.sides), reason)


def _places(scoring: Scoring, board: Board, winners: Sequence[int]) -> list[int]:
    ranks = [(side in winners, scoring.strength(board, side)) for side in scoring.sides]
    return [1 + sum(other > rank for other in ranks) for rank in ranks]
