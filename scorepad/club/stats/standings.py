"""Standings, worked out afresh from the stored results each time they are asked for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import Any

from sqlalchemy import select

from scorepad.club.database import db
from scorepad.club.history import OLDEST_FIRST, Selection
from scorepad.club.models import Match, Player, Seat
from scorepad.club.roster import players_of
from scorepad.club.stats.averages import to_one_decimal
from scorepad.club.stats.ranking import (
    AVERAGE,
    BY_WINS,
    PLACINGS,
    POINTS,
    STAYING_HOME_WINS,
    WINS,
    Ranking,
)
from scorepad.club.stats.results import StoredResult, lowest_is_best, results_of
from scorepad.core.problems import RefusedError
from scorepad.i18n.languages import current_language

_RECENT = 5


def placings(selection: Selection) -> Sequence[Any]:
    """Each seat of each match that counts, oldest first: match, day, side, player and place."""
    query = (
        select(Seat.match_id, Match.played_on, Seat.side, Seat.player_id, Seat.place)
        .join(Match)
        .where(*selection.conditions(), Seat.place.is_not(None))
        .order_by(*OLDEST_FIRST)
    )
    return db.session.connection().execute(query).all()


@dataclass
class Standing:
    player: Player
    ranking: Ranking
    outcomes: list[bool] = field(default_factory=list)  # Won or not, oldest first.
    win_days: list[date] = field(default_factory=list)
    by_day: dict[date, float] = field(default_factory=dict)  # What each day's matches gave.
    place: int | None = None  # None with too few matches.

    @property
    def played(self) -> int:
        return len(self.outcomes)

    @property
    def won(self) -> int:
        return len(self.win_days)

    @property
    def share(self) -> float:
        return self.won / self.played if self.played else 0

    @property
    def form(self) -> list[bool]:
        return self.outcomes[-_RECENT:]

    @property
    def has_played_enough(self) -> bool:
        return self.played >= (self.ranking.min_played or 0)

    @cached_property
    def days_that_count(self) -> frozenset[date]:
        """Of equally good days, the earliest."""
        best_first = sorted(self.by_day, key=self.by_day.__getitem__, reverse=True)
        return frozenset(best_first[: self.ranking.best_days])

    @cached_property
    def exact_value(self) -> Fraction:
        total = Fraction(sum(self.by_day[day] for day in self.days_that_count))
        return total / self.played if self.ranking.rank_by == AVERAGE else total

    @property
    def value(self) -> float:
        if self.ranking.rank_by == AVERAGE or self.exact_value.denominator > 1:
            return to_one_decimal(self.exact_value)
        return int(self.exact_value)


@dataclass(frozen=True)
class Standings:
    rows: list[Standing]
    days: list[date]  # On which any of these matches was played, in order.
    ranking: Ranking
    lowest_first: bool

    @property
    def leaders(self) -> list[Standing]:
        return [row for row in self.rows if row.place == 1]

    @property
    def share_parts_someone(self) -> bool:
        """Whether players with as many wins have different places."""
        placed = {row.place: row.won for row in self.rows if row.place}
        return self.ranking.parts_by_share and len(set(placed.values())) < len(placed)

    @property
    def has_leaders(self) -> bool:
        """Being first with no wins is nothing to crown."""
        return any(row.value or self.ranking.needs_totals for row in self.leaders)


def standings_of(selection: Selection, ranking: Ranking = BY_WINS) -> Standings:
    """Refuses a ranking that these matches can't have."""
    check_ranking(selection, ranking)
    return rank(results_of(selection), players_of(selection.group_id), ranking)


def check_ranking(selection: Selection, ranking: Ranking) -> None:
    ranking.check(selection.game, selection.title)
    if ranking.rank_by == POINTS and _lowest_has_won(selection):
        raise RefusedError(STAYING_HOME_WINS)


def _lowest_has_won(selection: Selection) -> bool:
    """In any of these matches. While there are none, in any earlier one of their game."""
    for among in (selection, Selection(selection.group_id, selection.game, selection.title)):
        ways = select(Match.lowest_wins).where(*among.conditions()).distinct()
        if found := db.session.scalars(ways).all():
            return any(found)
    return False


def rank(results: Sequence[StoredResult], players: Sequence[Player], ranking: Ranking) -> Standings:
    """Equals share a place, and are listed by name. Guests are left out."""
    if ranking.needs_totals:
        results = [result for result in results if result.has_totals]
    if ranking.rank_by == POINTS and any(result.lowest_wins for result in results):
        # A season was saved before its game turned out to be one where the lowest wins.
        ranking = Ranking(AVERAGE, min_played=ranking.min_played)
    lowest_first = ranking.rank_by == AVERAGE and lowest_is_best(results)
    rows = _added_up(results, players, ranking)
    _put_in_order(rows, lowest_first)
    days = list(dict.fromkeys(result.day for result in results))
    return Standings(rows, days, ranking, lowest_first)


def _added_up(
    results: Sequence[StoredResult], players: Sequence[Player], ranking: Ranking
) -> list[Standing]:
    rows: dict[int | None, Standing] = {player.id: Standing(player, ranking) for player in players}
    for result in results:
        day, gains = result.day, _gains_by_side(result, ranking.rank_by)
        for side, player_id, place in result.seats:
            if row := rows.get(player_id):
                row.by_day[day] = row.by_day.get(day, 0) + gains[side]
                row.outcomes.append(place == 1)
                if place == 1:
                    row.win_days.append(day)
    return [row for row in rows.values() if row.outcomes]


def _gains_by_side(result: StoredResult, rank_by: str) -> dict[int, float]:
    if rank_by == WINS:
        return {side: int(place == 1) for side, _, place in result.seats}
    if rank_by == PLACINGS:
        place_of = {side: place for side, _, place in result.seats}
        places = sorted(place_of.values(), reverse=True)
        # From the bottom, a place first appears after all the sides that are below it.
        return {
            side: places.index(place) + (places.count(place) - 1) / 2
            for side, place in place_of.items()
        }
    return dict(enumerate(result.totals))


def _put_in_order(rows: list[Standing], lowest_first: bool) -> None:
    def weakness(row: Standing) -> tuple[bool, Fraction, float]:
        value = row.exact_value if lowest_first else -row.exact_value
        return not row.has_played_enough, value, -row.share if row.ranking.parts_by_share else 0

    alphabetical = current_language().sort_key
    rows.sort(key=lambda row: (weakness(row), alphabetical(row.player.name)))
    first_with: dict[object, int] = {}
    for position, row in enumerate(rows, 1):
        if row.has_played_enough:
            row.place = first_with.setdefault(weakness(row), position)
