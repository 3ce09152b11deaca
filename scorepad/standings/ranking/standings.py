"""Standings, worked out afresh from the stored results each time they are asked for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from scorepad.i18n.languages import current_language
from scorepad.standings.ranking.ledger import Ledger, within
from scorepad.standings.ranking.results import (
    StoredResult,
    as_shown,
    lowest_is_best,
    to_one_decimal,
)
from scorepad.standings.ranking.ways import AVERAGE, FIRST_RATING, POINTS, RATING, Gain, Ranking
from scorepad.storage.models import Player

FORM_LENGTH = 5  # How many of a player's last matches the form shows.


class SortKey(NamedTuple):
    """Sorts the best row first. Where more is better, the figure is negated."""

    has_too_few: bool
    value: float
    share: float


def sort_key(ranking: Ranking, lowest_first: bool, played: int, total: Gain) -> SortKey:
    # Equal fractions give equal floats, so averages and shares tie when they should.
    per_match = float(total / played)
    value = per_match if ranking.rank_by == AVERAGE else float(total)
    return SortKey(
        played < (ranking.min_played or 0),
        value if lowest_first else -value,
        -per_match if ranking.breaks_ties_by_share else 0,
    )


def value_of(ranking: Ranking, played: int, total: Gain) -> float:
    """Return the figure that a row shows."""
    if ranking.rank_by == AVERAGE:
        return to_one_decimal(Fraction(total) / played)
    return as_shown(FIRST_RATING + total if ranking.rank_by == RATING else total)


class Standing:
    """A player's row: the part of their account that lies in a period."""

    def __init__(self, standings: "Standings", player: Player, place: int | None) -> None:
        self.player, self.ranking = player, standings.ranking
        self.place = place  # None with too few matches.
        account = self._account = standings.ledger.accounts[player.id]
        since, until = standings.since, standings.until
        days = self._days = within(account.days, since, until)
        self.played, self._total = account.played_and_total(since, until, self.ranking.best_days)
        first = account.played_before[days.start]
        self._outcomes = account.outcomes[first : first + self.played]
        # How many of the totals that are ranked come from matches that the player left early.
        self.went_home = sum(since <= day <= until for day in account.went_home_on)

    @property
    def won(self) -> int:
        return sum(self._outcomes)

    @property
    def share(self) -> float:
        return self.won / self.played

    @property
    def form(self) -> list[bool]:
        return self._outcomes[-FORM_LENGTH:]

    @cached_property
    def by_day(self) -> dict[date, float]:
        """What each day's matches gave."""
        return {day: as_shown(gain) for day, gain in self._gains_by_day().items()}

    @cached_property
    def days_that_count(self) -> frozenset[date]:
        """The player's best days. Between equally good days, the earlier counts."""
        gains = self._gains_by_day()
        best_first = sorted(gains, key=gains.__getitem__, reverse=True)
        return frozenset(best_first[: self.ranking.best_days])

    @property
    def value(self) -> float:
        return value_of(self.ranking, self.played, self._total)

    def _gains_by_day(self) -> dict[date, Gain]:
        account = self._account
        return dict(zip(account.days[self._days], account.gains[self._days], strict=True))


@dataclass(frozen=True)
class Standings:
    """The ranked table for one period of a ledger. Nothing is sorted until `rows` is read."""

    ledger: Ledger
    players: Mapping[int, Player]  # By id.
    asked_for: Ranking
    since: date = date.min
    until: date = date.max

    @cached_property
    def days(self) -> list[date]:
        """The days on which any of these matches was played, in order."""
        days = self.ledger.matches.days
        return days[within(days, self.since, self.until)]

    @property
    def evenings(self) -> int:
        return len(self.days) + self.ledger.days_left_out

    @cached_property
    def ranking(self) -> Ranking:
        _, where_lowest_wins = self._matches
        if self.asked_for.rank_by == POINTS and where_lowest_wins:
            # A season was saved before its game turned out to be one where the lowest wins.
            return Ranking(AVERAGE, min_played=self.asked_for.min_played)
        return self.asked_for

    @cached_property
    def lowest_first(self) -> bool:
        is_average = self.ranking.rank_by == AVERAGE
        return is_average and lowest_is_best(*self._matches)

    @cached_property
    def rows(self) -> list[Standing]:
        """All the rows, without guests. Tied players share a place, and are listed by name."""
        return self._in_order(self._contenders(self.ledger.accounts))

    @cached_property
    def leaders(self) -> list[Standing]:
        """The rows in first place. This is quicker than `rows`, as it skips who can't catch up."""
        ceilings = self.ledger.ceilings(self.ranking.best_days)
        by_total = self.ranking.rank_by != AVERAGE
        best, found = None, []
        for sort_by, player in self._contenders(ceilings):
            if sort_by.has_too_few:
                continue
            if best is None or sort_by < best:
                best, found = sort_by, [(sort_by, player)]
            elif sort_by == best:
                found.append((sort_by, player))
            elif by_total and float(ceilings[player.id]) < -best.value:
                break
        return self._in_order(found)

    def up_to(self, day: date) -> "Standings":
        """Return the table as it stood after `day`."""
        return replace(self, until=min(day, self.until), asked_for=self.ranking)

    def movement(self) -> dict[int, int]:
        """Return the places gained on the last evening, by id, for those who had a place."""
        if len(self.days) < 2:
            return {}
        places = {row.player.id: row.place for row in self.up_to(self.days[-2]).rows}
        return {
            row.player.id: had - row.place
            for row in self.rows
            if row.place and (had := places.get(row.player.id))
        }

    @property
    def share_broke_a_tie(self) -> bool:
        """Whether players with equal wins got different places, by their share of matches won."""
        placed = {row.place: row.won for row in self.rows if row.place}
        return self.ranking.breaks_ties_by_share and len(set(placed.values())) < len(placed)

    @property
    def crowned(self) -> list[Player]:
        """The players in first place, unless they got there with no wins."""
        is_earned = any(row.value or self.ranking.needs_totals for row in self.leaders)
        return [row.player for row in self.leaders] if is_earned else []

    @property
    def _matches(self) -> tuple[int, Gain]:
        """The number of matches in the period, and in how many of them the lowest total wins."""
        return self.ledger.matches.played_and_total(self.since, self.until, None)

    def _contenders(self, player_ids: Iterable[int]) -> Iterator[tuple[SortKey, Player]]:
        """Yield the sort key and the player for each of these ids that played in the period."""
        ranking, accounts = self.ranking, self.ledger.accounts
        for player_id in player_ids:
            account = accounts[player_id]
            played, total = account.played_and_total(self.since, self.until, ranking.best_days)
            if played and (player := self.players.get(player_id)):
                yield sort_key(ranking, self.lowest_first, played, total), player

    def _in_order(self, contenders: Iterable[tuple[SortKey, Player]]) -> list[Standing]:
        alphabetical = current_language().sort_key
        in_order = sorted(contenders, key=lambda each: (each[0], alphabetical(each[1].name)))
        first_with: dict[SortKey, int] = {}
        rows = []
        for position, (sort_by, player) in enumerate(in_order, 1):
            place = None if sort_by.has_too_few else first_with.setdefault(sort_by, position)
            rows.append(Standing(self, player, place))
        return rows


def rank(results: Sequence[StoredResult], players: Sequence[Player], ranking: Ranking) -> Standings:
    return Standings(Ledger(results, ranking.rank_by), {each.id: each for each in players}, ranking)
