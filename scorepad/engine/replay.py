"""Replaying a score sheet, to work out the totals, the dealer and the winners."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from scorepad.core.problems import Problem
from scorepad.core.text import Text, Who
from scorepad.engine.checks import dispute_in
from scorepad.engine.deal import Board, Deal, filled, is_open, may_wait, missing_in
from scorepad.engine.fields import ADJUSTMENT, is_points_only
from scorepad.engine.lines import Line, award_each
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.scoring import Scoring, Verdict

# Raise this with any change to results or feats: the stored ones are then worked out again.
SCORING_VERSION = 3


class ScoredDeal(NamedTuple):
    """A deal with what a replay made of it."""

    number: int
    entered: Deal
    counted: bool  # False if it waits for tallies, or came after the end of the match.
    board_before: Board[Any]
    dealer: int | None  # None if it came after the end of the match, or between two deals.
    points: tuple[int, ...]
    totals: tuple[int, ...]
    lines: Sequence[Sequence[Line]]
    warnings: Sequence[Problem] = ()
    put_out: Sequence[int] = ()  # The sides that it took out of the match.
    missing: Sequence[int] = ()  # The sides whose tallies haven't come.
    dispute: Sequence[Problem] = ()  # What the tallies disagree on, once they have all come.

    @property
    def waits(self) -> bool:
        """Whether it will count as soon as its tallies are all in, and agree."""
        return not self.counted and self.dealer is not None


@dataclass(frozen=True)
class Result:
    board: Board[Any]
    deals: list[ScoredDeal]
    finished: bool
    winners: tuple[int, ...]
    counts: bool  # Whether it goes in the standings: someone won, or everyone lost together.
    places: list[int]
    reason: Text | None  # Why the match ended, or why it goes on although it was due to end.
    next_dealer: int  # A seat. After the end, the one that deals first in a rematch.
    winners_outdated: bool  # The winners were named by hand, and the totals have changed since.

    @property
    def warnings(self) -> list[Problem]:
        """Warnings about the match as a whole. Each deal has its own as well."""
        text = Text("The totals have changed since the players settled who won.")
        return [Problem("totals_changed", text, "named_winners")] if self.winners_outdated else []

    @property
    def totals(self) -> tuple[int, ...]:
        return self.board.totals

    def before(self, number: int) -> tuple[Board[Any], Deal | None]:
        """The board before deal `number`, and what that deal holds if it is open."""
        if not 1 <= number <= len(self.deals):
            return self.board, None
        deal = self.deals[number - 1]
        return deal.board_before, deal.entered if is_open(deal.entered) else None

    @property
    def waiting(self) -> list[ScoredDeal]:
        """The deals that are partly in or disputed."""
        return [deal for deal in self.deals if deal.waits]

    @property
    def has_been_played(self) -> bool:
        return _has_been_played(self.deals)

    @property
    def next_to_finish(self) -> int:
        """The last deal's number while it is open, and otherwise the one after."""
        still_open = self.deals and is_open(self.deals[-1].entered)
        return len(self.deals) if still_open else len(self.deals) + 1


def replay(scoresheet: Scoresheet, earlier: Result | None = None) -> Result:
    """Scores every deal in order, and returns the match's result.

    Pass an `earlier` result to skip the deals that haven't changed. Its score sheet may differ from
    this one only in its deals or its ending.
    """
    scoring = scoresheet.scoring
    deals, board, dealer = _starting_point(scoresheet, earlier)
    verdict: Verdict | None = None
    for number, deal in enumerate(scoresheet.deals[len(deals) :], len(deals) + 1):
        if verdict and verdict.winners:
            deals.append(_uncounted(number, deal, board))
            continue
        if deal.get("dealer") is not None:
            dealer = deal["dealer"]
        if waiting := _waiting(scoring, deal, board, number=number, dealer=dealer):
            deals.append(waiting)
            board = board._replace(waiting=board.waiting + 1)
            dealer = seat_after(dealer, scoresheet, out=board.out)
            continue
        is_last = number == len(scoresheet.deals)
        scored, board = _counted(
            scoring, deal, board, number=number, dealer=dealer, is_last=is_last
        )
        deals.append(scored)
        verdict = None if is_open(deal) else scoring.verdict(filled(deal), board)
        if verdict and verdict.winners:
            dealer = seat_after(dealer, scoresheet)  # For the rematch, in which nobody is out.
        elif scored.dealer is None and scoresheet.chairs[dealer].side not in board.out:
            continue  # No cards were dealt, so it is still the same player's turn.
        elif not (is_last and is_open(deal)):
            dealer = seat_after(dealer, scoresheet, out=board.out)
    if scoresheet.final_totals is not None:
        board = board._replace(totals=tuple(scoresheet.final_totals))
    is_named = scoresheet.named_winners is not None
    if is_named and not scoresheet.is_scored:
        board = board._replace(totals=(0,) * len(board.totals))
    verdict = _by_hand(scoresheet, deals, board, verdict) or verdict
    winners = verdict.winners if verdict else ()
    all_lost = is_named and not winners and scoresheet.ended != "abandoned"
    return Result(
        board=board,
        deals=deals,
        finished=bool(winners or scoresheet.ended or is_named),
        winners=winners,
        counts=bool(winners) or all_lost,
        places=_places(scoring, board, winners, places_taken=1 if all_lost else len(winners)),
        reason=verdict.reason if verdict else None,
        next_dealer=dealer,
        winners_outdated=_totals_changed_since_naming(scoresheet, board),
    )


def _starting_point(
    scoresheet: Scoresheet, earlier: Result | None
) -> tuple[list[ScoredDeal], Board[Any], int]:
    """The deals that need no replay, the board after them, and whose deal it is."""
    if earlier and (resumed := _resumed_at(scoresheet, earlier)):
        return earlier.deals[: resumed.number - 1], resumed.board_before, resumed.dealer or 0
    board = scoresheet.scoring.opening_board()
    if scoresheet.starting_totals is not None:
        board = board._replace(totals=tuple(scoresheet.starting_totals))
    return [], board, scoresheet.first_dealer


def _resumed_at(scoresheet: Scoresheet, earlier: Result) -> ScoredDeal | None:
    """The last deal that a replay can restart from.

    No deal before it has changed, and its dealer followed from the turn instead of being entered.
    """
    found = None
    for scored, deal in zip(earlier.deals, scoresheet.deals, strict=False):
        if scored.counted and scored.dealer is not None and scored.entered.get("dealer") is None:
            found = scored
        if scored.entered is not deal and scored.entered != deal:
            break
    return found


def score_in_place(scoresheet: Scoresheet, deal: Deal, number: int) -> ScoredDeal:
    """How `deal` would score as deal `number`, even if the match had ended before then.

    A deal that is partly in or disputed is scored as it stands.
    """
    deal = filled(deal)
    earlier = [
        scored.entered for scored in replay(scoresheet).deals[: number - 1] if scored.counted
    ]
    while not (scored := replay(replace(scoresheet, deals=[*earlier, deal])).deals[-1]).counted:
        earlier.pop()  # That one ended the match.
    return scored


def seat_after(seat: int, scoresheet: Scoresheet, out: Collection[int] = ()) -> int:
    """The next seat round the table whose side is still in."""
    seats = len(scoresheet.chairs)
    following = ((seat + step) % seats for step in range(1, seats + 1))
    return next(seat for seat in following if scoresheet.chairs[seat].side not in out)


def _waiting(
    scoring: Scoring[Any], deal: Deal, board: Board[Any], *, number: int, dealer: int
) -> ScoredDeal | None:
    """The deal with no points if it is partly in or disputed, and otherwise None.

    It doesn't wait for a side that is out of the match.
    """
    if not may_wait(deal):
        return None
    missing = [side for side in missing_in(deal) if side not in board.out]
    dispute = [] if missing else dispute_in(deal, scoring)
    if not (missing or dispute):
        return None
    so_far, _ = _counted(scoring, deal, board, number=number, dealer=dealer, is_last=True)
    return _uncounted(number, deal, board)._replace(
        dealer=dealer,
        missing=missing,
        dispute=[problem.in_deal(number) for problem in dispute],
        warnings=[each for each in so_far.warnings if each.side not in (None, *missing)],
    )


def _counted(
    scoring: Scoring[Any], deal: Deal, board: Board[Any], *, number: int, dealer: int, is_last: bool
) -> tuple[ScoredDeal, Board[Any]]:
    """The deal with its points, and the board after it."""
    dealt = not scoring.is_between_deals(deal)
    score = scoring.score_points_only if is_points_only(deal) else scoring.score
    lines, after, warnings = score(filled(deal), board)
    award_each(lines, ADJUSTMENT, deal, 1)
    if is_open(deal) and not is_last:
        text = Text("This deal was never finished, and counts as it stands.")
        if not scoring.has_dealer:
            text = Text("This round was never finished, and counts as it stands.")
        warnings = [*warnings, Problem("left_open", text)]
    points = tuple(sum(line.points for line in side_lines) for side_lines in lines)
    totals = tuple(total + gain for total, gain in zip(board.totals, points, strict=True))
    scored = ScoredDeal(
        number=number,
        entered=deal,
        counted=True,
        board_before=board,
        dealer=dealer if dealt else None,
        points=points,
        totals=totals,
        lines=lines,
        warnings=[warning.in_deal(number) for warning in warnings],
        put_out=[side for side in after.out if side not in board.out],
    )
    return scored, after._replace(totals=totals, played=board.played + dealt)


def _uncounted(number: int, deal: Deal, board: Board[Any]) -> ScoredDeal:
    return ScoredDeal(
        number=number,
        entered=deal,
        counted=False,
        board_before=board,
        dealer=None,
        points=(0,) * len(board.totals),
        totals=board.totals,
        lines=((),) * len(board.totals),
        missing=missing_in(deal),
    )


def _has_been_played(deals: Sequence[ScoredDeal]) -> bool:
    """Whether any deal is finished or has given points. Bids alone, or going home, don't count."""
    dealt = (deal for deal in deals if deal.counted and deal.dealer is not None)
    return any(any(deal.points) or not is_open(deal.entered) for deal in dealt)


def _by_hand(
    scoresheet: Scoresheet,
    deals: Sequence[ScoredDeal],
    board: Board[Any],
    played_out: Verdict | None,
) -> Verdict | None:
    """The verdict if the players ended the match or entered its result themselves, or None."""
    if scoresheet.ended == "abandoned":
        return Verdict((), Text("The match was abandoned, and counts for nobody."))
    if scoresheet.named_winners is not None:
        return _named(scoresheet.named_winners, scoresheet)
    scoring = scoresheet.scoring
    if scoresheet.final_totals is not None:
        return Verdict(scoring.best(board, scoring.sides), Text("Only the final totals are known."))
    if not scoresheet.ended or (played_out and played_out.winners):
        return None
    if not _has_been_played(deals):
        return Verdict((), Text("The match was ended with no deals, and counts for nobody."))
    if best := scoring.best(board, scoring.sides):
        return Verdict(best, Text("The match was ended early, and counts as it stood."))
    return Verdict((), Text("Nobody who has played is left, so the match counts for nobody."))


def _totals_changed_since_naming(scoresheet: Scoresheet, board: Board[Any]) -> bool:
    if scoresheet.named_winners is None or scoresheet.ended == "abandoned":
        return False
    earlier = scoresheet.totals_when_named
    return earlier is not None and tuple(earlier) != board.totals


def _named(winners: Sequence[int], scoresheet: Scoresheet) -> Verdict:
    if not winners:
        return Verdict((), Text("Everyone lost together."))
    losers = [side for side in scoresheet.scoring.sides if side not in winners]
    if scoresheet.is_scored:
        reason = Text("The players settled who won.")
    elif 0 < len(losers) <= len(winners):
        reason = Text("%(who)s lost. No points are known.", who=Who(*losers))
    else:
        reason = Text("Only who won is known.")
    return Verdict(tuple(sorted(winners)), reason)


def _places(
    scoring: Scoring[Any], board: Board[Any], winners: Sequence[int], places_taken: int
) -> list[int]:
    places = [1] * len(scoring.sides)
    rest = {side: scoring.strength(board, side) for side in scoring.sides if side not in winners}
    for side, strength in rest.items():
        places[side] = places_taken + 1 + sum(other > strength for other in rest.values())
    return places
