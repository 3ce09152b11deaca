"""The standings of seasons, their champions, and who has moved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache

from scorepad.club.evenings import tonight
from scorepad.club.history import Selection
from scorepad.club.models import Group, Player, Season
from scorepad.club.roster import players_of
from scorepad.club.seasons import is_finished, latest_first, ranking_of, seasons_of, selection_of
from scorepad.club.stats.ledger import Ledger
from scorepad.club.stats.results import StoredResult, comparable, of_game, results_of
from scorepad.club.stats.standings import Standings


@dataclass(frozen=True)
class SeasonTable:
    season: Season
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
        before = replace(self.standings, until=days[-2], asked_for=self.standings.ranking)
        places = {row.player.id: row.place for row in before.rows}
        return {
            row.player.id: had - row.place
            for row in rows
            if row.place and (had := places.get(row.player.id))
        }


def table_of(group: Group, season: Season) -> SeasonTable:
    return _tables(group, [season], selection_of(season), tonight(group))[0]


def tables_of(group: Group, seasons: Sequence[Season]) -> list[SeasonTable]:
    return _tables(group, seasons, _spanning(group, seasons), tonight(group))


def past_tables(group: Group, most: int | None = None) -> list[SeasonTable]:
    """Those of the last seasons to finish that have a champion, the latest first."""
    today = tonight(group)
    finished = latest_first(each for each in seasons_of(group.id) if is_finished(each, today))
    tables = _tables(group, finished[:most], _spanning(group, finished[:most]), today)
    return [table for table in tables if table.champions]


def _spanning(group: Group, seasons: Sequence[Season]) -> Selection:
    since = min((season.since or date.min for season in seasons), default=None)
    until = max((season.until or date.max for season in seasons), default=None)
    return Selection(group.id, since=since, until=until)


def _tables(
    group: Group, seasons: Sequence[Season], selection: Selection, today: date
) -> list[SeasonTable]:
    """In two queries, however many seasons. Those that count the same thing share a ledger."""
    if not seasons:
        return []
    results = results_of(selection)
    players = {player.id: player for player in players_of(group.id)}

    @cache
    def results_in(game: str | None, title: str | None) -> Sequence[StoredResult]:
        return comparable(of_game(results, game, title), game, title)

    @cache
    def ledger(game: str | None, title: str | None, rank_by: str) -> Ledger:
        return Ledger(results_in(game, title), rank_by)

    def table(season: Season) -> SeasonTable:
        standings = Standings(
            ledger(season.game, season.title, season.rank_by),
            players,
            ranking_of(season),
            since=season.since or date.min,
            until=season.until or date.max,
        )
        return SeasonTable(season, standings, is_finished(season, today))

    return [table(season) for season in seasons]
