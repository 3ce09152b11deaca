"""Reading the tables of a group's seasons from the database."""

from collections.abc import Sequence
from datetime import date
from functools import cache

from scorepad.club.evenings import tonight
from scorepad.club.history import Selection
from scorepad.club.roster import players_of
from scorepad.club.seasons import latest_first, seasons_of, selection_of
from scorepad.club.stats.ledger import Ledger
from scorepad.club.stats.queries import results_of
from scorepad.club.stats.results import StoredResult, comparable, of_game
from scorepad.club.stats.tables import SeasonTable, is_finished, season_table
from scorepad.storage.models import Group, Season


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

    return [
        season_table(each, ledger(each.game, each.title, each.rank_by), players, today)
        for each in seasons
    ]
