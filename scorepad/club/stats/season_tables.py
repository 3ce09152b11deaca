"""The standings of seasons, their champions, and who has moved."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from operator import attrgetter

from scorepad.club.history import Selection
from scorepad.club.models import Group, Player, Season
from scorepad.club.roster import players_of
from scorepad.club.seasons import is_finished, latest_first, ranking_of, seasons_of, selection_of
from scorepad.club.stats.results import StoredResult, results_of
from scorepad.club.stats.standings import Standings, rank
from scorepad.core.names import fold_name

_DAY = attrgetter("day")


@dataclass(frozen=True)
class SeasonTable:
    season: Season
    results: Sequence[StoredResult]
    standings: Standings
    finished: bool

    @property
    def champions(self) -> list[Player]:
        is_won = self.finished and self.standings.has_leaders
        return [row.player for row in self.standings.leaders] if is_won else []

    def movement(self) -> dict[int, int]:
        """By player id: the places gained on the last evening, for those who had a place before."""
        rows, days = self.standings.rows, self.standings.days
        if len(days) < 2:
            return {}
        earlier = self.results[: bisect_left(self.results, days[-1], key=_DAY)]
        before = rank(earlier, [row.player for row in rows], self.standings.ranking)
        places = {row.player.id: row.place for row in before.rows}
        return {
            row.player.id: had - row.place
            for row in rows
            if row.place and (had := places.get(row.player.id))
        }


def table_of(group: Group, season: Season) -> SeasonTable:
    return _table(season, results_of(selection_of(season)), players_of(group.id), group.today())


def tables_of(group: Group, seasons: Sequence[Season]) -> list[SeasonTable]:
    """In two queries, however many seasons."""
    if not seasons:
        return []
    since = min(season.since or date.min for season in seasons)
    until = max(season.until or date.max for season in seasons)
    results = results_of(Selection(group.id, since=since, until=until))
    players, today = players_of(group.id), group.today()
    return [_table(season, _within(season, results), players, today) for season in seasons]


def past_tables(group: Group, most: int | None = None) -> list[SeasonTable]:
    """Those of the last seasons to finish that have a champion, the latest first."""
    today = group.today()
    finished = latest_first(each for each in seasons_of(group.id) if is_finished(each, today))
    return [table for table in tables_of(group, finished[:most]) if table.champions]


def of_its_game(season: Season, results: Sequence[StoredResult]) -> list[StoredResult]:
    title = None if season.title is None else fold_name(season.title)
    game = season.game
    return [result for result in results if result.is_of(game, title)]


def _within(season: Season, results: Sequence[StoredResult]) -> list[StoredResult]:
    first = bisect_left(results, season.since or date.min, key=_DAY)
    past_last = bisect_right(results, season.until or date.max, key=_DAY)
    return of_its_game(season, results[first:past_last])


def _table(
    season: Season, results: Sequence[StoredResult], players: Sequence[Player], today: date
) -> SeasonTable:
    standings = rank(results, players, ranking_of(season))
    return SeasonTable(season, results, standings, is_finished(season, today))
