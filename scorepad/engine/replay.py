"""From what was entered to totals, dealer and winner."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deals import is_points_only
from scorepad.engine.fields import ADJUSTMENT, POINTS, Deal
from scorepad.engine.scoresheet import Sheet
from scorepad.engine.scoring import Board, Line, Outcome, Scoring, Verdict, award_each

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


def replay(sheet: Sheet) -> Result:
    scoring = sheet.scoring
    board = scoring.opening_board()
    dealer = sheet.first_dealer
    verdict: Verdict | None = None
    scored = []
    for number, deal in enumerate(sheet.deals, 1):
        if verdict and verdict.winners:
            nothing, no_lines = (0,) * len(sheet.sides), ((),) * len(sheet.sides)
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
        dealer = _seat_after(dealer, sheet, () if over else tuple(board.out))
    if sheet.final_totals is not None:
        board = board._replace(totals=tuple(sheet.final_totals))
    verdict = _by_hand(sheet, board, verdict) or verdict
    winners = verdict.winners if verdict else ()
    finished = bool(winners or sheet.ended)
    reason = verdict.reason if verdict else None
    return Result(
        board, scored, finished, winners, _places(scoring, board, winners), reason, dealer
    )


def score_in_place(sheet: Sheet, deal: Deal, number: int) -> ScoredDeal:
    """How `deal` would score after the deals before `number`, had the match gone on so far."""
    earlier = [scored.entered for scored in replay(sheet).deals[: number - 1] if scored.counted]
    while not (scored := replay(replace(sheet, deals=[*earlier, deal])).deals[-1]).counted:
        earlier.pop()  # That one ended the match.
    return scored


def _seat_after(seat: int, sheet: Sheet, out: Sequence[int] = ()) -> int:
    """The next seat round the table whose side is still in."""
    seats = len(sheet.chairs)
    following = ((seat + step) % seats for step in range(1, seats + 1))
    return next(seat for seat in following if sheet.chairs[seat].side not in out)


def _score(scoring: Scoring, deal: Deal, board: Board) -> Outcome:
    if is_points_only(deal):
        outcome = Outcome([[] for _ in scoring.sides], board)
        award_each(outcome.lines, POINTS, deal, 1)
    else:
        outcome = scoring.score(deal, board)
    award_each(outcome.lines, ADJUSTMENT, deal, 1)
    return outcome


def _by_hand(sheet: Sheet, board: Board, played_out: Verdict | None) -> Verdict | None:
    if sheet.ended == "abandoned":
        return Verdict((), Text("The match was abandoned, and counts for nobody."))
    if sheet.final_totals is not None:
        reason = Text("Only the final totals are known.")
    elif sheet.ended and not (played_out and played_out.winners):
        reason = Text("The match was ended early, and counts as it stood.")
    else:
        return None
    return Verdict(sheet.scoring.best(board, sheet.scoring.sides), reason)


def _places(scoring: Scoring, board: Board, winners: Sequence[int]) -> list[int]:
    ranks = [(side in winners, scoring.strength(board, side)) for side in scoring.sides]
    return [1 + sum(other > rank for other in ranks) for rank in ranks]
