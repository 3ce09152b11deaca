"""Standings, worked out afresh from the stored results each time they are asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import Any

from sqlalchemy import select

from scorepad.club.database import db
from scorepad.club.history import OLDEST_FIRST, Selection
from scorepad.club.models import Match, Player, Seat
from scorepad.club.roster import players_of
from scorepad.club.stats.averages import as_shown, to_one_decimal
from scorepad.club.stats.ledger import Account, Gain, Ledger, within
from scorepad.club.stats.ranking import (
    AVERAGE,
    BY_WINS,
    POINTS,
    STAYING_HOME_WINS,
    Ranking,
)
from scorepad.club.stats.results import StoredResult, comparable, lowest_is_best, results_of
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


class Standing:
    """A player's row: the part of their account that lies in a period."""

    place: int | None = None  # None with too few matches.

    def __init__(
        self, player: Player, ranking: Ranking, account: Account, since: date, until: date
    ) -> None:
        self.player, self.ranking = player, ranking
        self._account, self._since, self._until = account, since, until
        self._days = within(account.days, since, until)
        self._matches = within(account.match_days, since, until)
        self.played: int = self._matches.stop - self._matches.start

    @property
    def won(self) -> int:
        return sum(self._account.outcomes[self._matches])

    @property
    def share(self) -> float:
        return self.won / self.played

    @property
    def form(self) -> list[bool]:
        return self._account.outcomes[self._matches][-_RECENT:]

    @property
    def went_home(self) -> int:
        """How many of the totals that are ranked come from matches that the player left early."""
        return sum(self._since <= day <= self._until for day in self._account.went_home_on)

    @property
    def has_played_enough(self) -> bool:
        return self.played >= (self.ranking.min_played or 0)

    @cached_property
    def by_day(self) -> dict[date, float]:
        """What each day's matches gave."""
        return {day: as_shown(gain) for day, gain in self._gains_by_day().items()}

    @cached_property
    def days_that_count(self) -> frozenset[date]:
        """Of equally good days, the earliest."""
        gains = self._gains_by_day()
        best_first = sorted(gains, key=gains.__getitem__, reverse=True)
        return frozenset(best_first[: self.ranking.best_days])

    @property
    def total(self) -> Gain:
        gains = self._account.gains[self._days]
        if self.ranking.best_days:
            return sum(sorted(gains)[-self.ranking.best_days :])
        return sum(gains)

    @property
    def value(self) -> float:
        if self.ranking.rank_by == AVERAGE:
            return to_one_decimal(Fraction(self.total) / self.played)
        return as_shown(self.total)

    def _gains_by_day(self) -> dict[date, Gain]:
        account = self._account
        return dict(zip(account.days[self._days], account.gains[self._days], strict=True))


@dataclass(frozen=True)
class Standings:
    """A period of a ledger. Nothing is sorted until `rows` is asked for."""

    ledger: Ledger
    players: Sequence[Player]
    asked_for: Ranking
    since: date = date.min
    until: date = date.max

    @cached_property
    def days(self) -> list[date]:
        """On which any of these matches was played, in order."""
        return list(dict.fromkeys(self.ledger.match_days[self._matches]))

    @cached_property
    def ranking(self) -> Ranking:
        if self.asked_for.rank_by == POINTS and any(self.ledger.lowest_wins[self._matches]):
            # A season was saved before its game turned out to be one where the lowest wins.
            return Ranking(AVERAGE, min_played=self.asked_for.min_played)
        return self.asked_for

    @cached_property
    def lowest_first(self) -> bool:
        is_average = self.ranking.rank_by == AVERAGE
        return is_average and lowest_is_best(self.ledger.lowest_wins[self._matches])

    @cached_property
    def rows(self) -> list[Standing]:
        """Equals share a place, and are listed by name. Guests are left out."""
        alphabetical = current_language().sort_key
        weighed = [(self._weakness(row), row) for row in self._unplaced_rows()]
        weighed.sort(key=lambda each: (each[0], alphabetical(each[1].player.name)))
        first_with: dict[object, int] = {}
        for position, (weakness, row) in enumerate(weighed, 1):
            if row.has_played_enough:
                row.place = first_with.setdefault(weakness, position)
        return [row for _, row in weighed]

    @cached_property
    def leaders(self) -> list[Standing]:
        """The rows in first place, found without putting the others in order."""
        best, found = None, []
        for row in self._unplaced_rows():
            weakness = self._weakness(row)
            if best is None or weakness < best:
                best, found = weakness, []
            if weakness == best and row.has_played_enough:
                row.place = 1
                found.append(row)
        alphabetical = current_language().sort_key
        return sorted(found, key=lambda row: alphabetical(row.player.name))

    @property
    def share_parts_someone(self) -> bool:
        """Whether players with as many wins have different places."""
        placed = {row.place: row.won for row in self.rows if row.place}
        return self.ranking.parts_by_share and len(set(placed.values())) < len(placed)

    @property
    def has_leaders(self) -> bool:
        """Being first with no wins is nothing to crown."""
        return any(row.value or self.ranking.needs_totals for row in self.leaders)

    @property
    def _matches(self) -> slice:
        return within(self.ledger.match_days, self.since, self.until)

    def _unplaced_rows(self) -> Iterator[Standing]:
        for player in self.players:
            if account := self.ledger.accounts.get(player.id):
                row = Standing(player, self.ranking, account, self.since, self.until)
                if row.played:
                    yield row

    def _weakness(self, row: Standing) -> tuple[bool, float, float]:
        """Equal fractions give equal floats, so averages and shares tie when they should."""
        total = row.total
        per_match = float(total / row.played)
        value = per_match if self.ranking.rank_by == AVERAGE else float(total)
        share = per_match if self.ranking.parts_by_share else 0
        return not row.has_played_enough, value if self.lowest_first else -value, -share


def standings_of(selection: Selection, ranking: Ranking = BY_WINS) -> Standings:
    """Refuses a ranking that these matches can't have."""
    check_ranking(selection, ranking)
    results = comparable(results_of(selection), selection.game, selection.title)
    return rank(results, players_of(selection.group_id), ranking)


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
    return Standings(Ledger(results, ranking.rank_by), players, ranking)
