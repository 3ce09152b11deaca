"""What each day's matches gave each player.

A ledger goes through the results once. Any period is then a slice of it, so forty seasons cost
little more than one.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from scorepad.engine.seating import NEVER_PLAYED, WENT_HOME
from scorepad.standings.ranking.results import StoredResult
from scorepad.standings.ranking.ways import WAYS, Gain, Ranking


def within(days: Sequence[date], since: date, until: date) -> slice:
    """Return the slice of the sorted `days` that lies in a period. Both ends are included."""
    return slice(bisect_left(days, since), bisect_right(days, until))


@dataclass(slots=True)
class Account:
    """One player's part of a ledger. Every list is oldest first."""

    days: list[date] = field(default_factory=list)
    gains: list[Gain] = field(default_factory=list)  # For each of those days.
    outcomes: list[bool] = field(default_factory=list)  # Won or not, for each match.
    # How many matches came before each day, and last of all how many there are.
    played_before: list[int] = field(default_factory=lambda: [0])
    went_home_on: list[date] = field(default_factory=list)  # Once for each such match.

    def add(self, day: date, gain: Gain, outcomes: Sequence[bool]) -> None:
        self.outcomes.extend(outcomes)
        if self.days and self.days[-1] == day:
            self.gains[-1] += gain
            self.played_before[-1] = len(self.outcomes)
        else:
            self.days.append(day)
            self.gains.append(gain)
            self.played_before.append(len(self.outcomes))

    def played_and_total(self, since: date, until: date, best_days: int | None) -> tuple[int, Gain]:
        first, end = bisect_left(self.days, since), bisect_right(self.days, until)
        total = _total(self.gains[first:end], best_days)
        return self.played_before[end] - self.played_before[first], total


class Ledger:
    def __init__(self, results: Sequence[StoredResult], rank_by: str) -> None:
        """`results` are oldest first. A ranking by points or average skips those with no totals."""
        by_totals = Ranking(rank_by).needs_totals
        if by_totals:
            results = [result for result in results if result.has_totals]
        # An account of all the matches. Its gains count those where the lowest total wins.
        self.matches = Account()
        self.days_left_out = 0  # Above 0 only in a ledger that is rebuilt from a summary.
        self.accounts: defaultdict[int, Account] = defaultdict(Account)
        self._ceilings: dict[int | None, dict[int, Gain]] = {}
        for result in results:
            day, gains = result.day, WAYS[rank_by].gains(result)
            self.matches.add(day, int(result.lowest_wins), [False])
            for side, player_id, place, absence in result.seats:
                if player_id is None or (by_totals and absence == NEVER_PLAYED):
                    continue
                account = self.accounts[player_id]
                account.add(day, gains[side], [place == 1])
                if by_totals and absence == WENT_HOME:
                    account.went_home_on.append(day)

    def ceilings(self, best_days: int | None) -> dict[int, Gain]:
        """Return the most that each player could get in any period, by id, the highest first."""
        if best_days not in self._ceilings:
            most = {
                player_id: _total([gain for gain in account.gains if gain > 0], best_days)
                for player_id, account in self.accounts.items()
            }
            self._ceilings[best_days] = dict(sorted(most.items(), key=lambda each: -each[1]))
        return self._ceilings[best_days]


def _total(gains: list[Gain], best_days: int | None) -> Gain:
    return sum(sorted(gains)[-best_days:] if best_days else gains)
