"""Seasons, which are saved views of the standings; and evenings, which are the matches of a day."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from functools import cache
from itertools import groupby
from typing import Any

from sqlalchemy import select

from scorepad.core import values
from scorepad.core.limits import MAX_NAME
from scorepad.core.problems import ConflictError, Problem, RefusedError, refuse_any
from scorepad.core.text import Text
from scorepad.core.values import read_name, tidy_name
from scorepad.known_games import KnownGame, read_game_key
from scorepad.matches.operations.history import Selection, tonight
from scorepad.players.operations.roster import players_by_id, players_of
from scorepad.standings.operations.queries import check_ranking, results_of
from scorepad.standings.operations.ratings import ledger_of_ratings
from scorepad.standings.ranking.ledger import Ledger
from scorepad.standings.ranking.results import StoredResult, comparable, of_game
from scorepad.standings.ranking.tables import (
    Evening,
    SeasonTable,
    is_finished,
    ranked_evening,
    ranking_of,
    results_in,
    season_table,
)
from scorepad.standings.ranking.ways import RATING, WINS
from scorepad.storage.database import db
from scorepad.storage.locks import GoneError, group_lock
from scorepad.storage.models import Group, Season

MAX_SEASONS = 200

# Each key of a season in the API and the export, and its attribute.
_ATTRIBUTES = {
    "name": "name",
    "from": "since",
    "to": "until",
    "game": "game",
    "title": "title",
    "rank_by": "rank_by",
    "best_days": "best_days",
    "min_played": "min_played",
}


def seasons_of(group_id: int) -> list[Season]:
    """Return the group's seasons in the order they were made."""
    query = select(Season).where(Season.group_id == group_id).order_by(Season.id)
    return list(db.session.scalars(query.execution_options(populate_existing=True)))


def find_season(group: Group, season_id: int) -> Season | None:
    season = db.session.get(Season, season_id)
    return season if season and season.group_id == group.id else None


def season_as_json(season: Season) -> dict[str, Any]:
    return {key: getattr(season, attribute) for key, attribute in _ATTRIBUTES.items()}


def selection_of(season: Season) -> Selection:
    return Selection(season.group_id, season.game, season.title, season.since, season.until)


def latest_first(seasons: Iterable[Season]) -> list[Season]:
    return sorted(seasons, key=lambda each: (each.until or date.max, each.id), reverse=True)


def build_season(group_id: int, given: Mapping[str, Any]) -> Season:
    """Return a checked season that is not yet in the session. This makes no queries."""
    season = Season(group_id=group_id, **{own: given.get(key) for key, own in _ATTRIBUTES.items()})
    season.name = read_name(season.name)
    if season.rank_by is None:
        season.rank_by = WINS
    if season.since and season.until and season.until < season.since:
        text = Text("The season ends before it begins. Change one of the dates.")
        raise RefusedError(Problem("ends_before_it_begins", text, "to"))
    season.title = _read_title(season.title, season.game)
    ranking_of(season).check(season.game, season.title)
    return season


def _read_title(title: str | None, game: str | None) -> str | None:
    """Check and tidy a title. None means any title, and "" the matches that have none."""
    may_have_one = game is None or KnownGame(read_game_key(game)).takes_titles
    if title is None:
        return None
    refuse_any(values.invalid("title", values.words_fault(title, MAX_NAME)))
    title = tidy_name(title)
    if title and not may_have_one:
        text = Text("The matches of this game have no title. Clear the title.")
        raise RefusedError(Problem("game_has_no_titles", text, "title"))
    return title or ("" if game and may_have_one else None)


def add_season(
    group: Group, given: Mapping[str, Any], token: str | None = None
) -> tuple[Season, bool]:
    """Return the season, and whether it is new. The same `token` again returns the first one."""
    season = _checked_season(group.id, given)
    with group_lock(group.id):
        others = seasons_of(group.id)
        if earlier := next((each for each in others if token and each.token == token), None):
            if season_as_json(earlier) != season_as_json(season):
                text = Text("That token has been used for another season.")
                raise ConflictError(Problem("token_reused", text))
            return earlier, False
        if len(others) >= MAX_SEASONS:
            raise too_many_seasons()
        season.token = token
        db.session.add(season)
        db.session.flush()
    return season, True


def too_many_seasons() -> RefusedError:
    text = Text("A group holds at most %(most)s seasons. Delete one first.", most=MAX_SEASONS)
    return RefusedError(Problem("too_many_seasons", text))


def change_season(season: Season, changes: Mapping[str, Any]) -> None:
    with group_lock(season.group_id):
        _refresh_or_refuse(season)
        changed = _checked_season(season.group_id, season_as_json(season) | dict(changes))
        for attribute in _ATTRIBUTES.values():
            setattr(season, attribute, getattr(changed, attribute))


def delete_season(season: Season) -> None:
    with group_lock(season.group_id):
        _refresh_or_refuse(season)
        db.session.delete(season)


def _checked_season(group_id: int, given: Mapping[str, Any]) -> Season:
    season = build_season(group_id, given)
    check_ranking(selection_of(season), ranking_of(season))
    return season


def _refresh_or_refuse(season: Season) -> None:
    if season not in seasons_of(season.group_id):
        raise GoneError(Problem("season_gone", Text("This season has just been deleted.")))


def table_of(group: Group, season: Season) -> SeasonTable:
    return _tables(group, [season], selection_of(season), tonight(group))[0]


def tables_of(group: Group, seasons: Sequence[Season]) -> list[SeasonTable]:
    return _tables(group, seasons, _spanning(group, seasons), tonight(group))


def past_tables(group: Group, most: int | None = None) -> list[SeasonTable]:
    """Return the tables of the last seasons to finish, the latest first, if they have champions."""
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
    """Build any number of tables in two queries.

    Seasons that rank alike share a ledger, except that ratings start afresh in each.
    """
    if not seasons:
        return []
    results = results_of(selection)
    players = players_by_id(group.id)

    @cache
    def of_one_game(game: str | None, title: str | None) -> Sequence[StoredResult]:
        return comparable(of_game(results, game, title), game, title)

    @cache
    def shared_ledger(game: str | None, title: str | None, rank_by: str) -> Ledger:
        return Ledger(of_one_game(game, title), rank_by)

    def ledger_for(season: Season) -> Ledger:
        if season.rank_by == RATING:
            return ledger_of_ratings(results_in(season, results))
        return shared_ledger(season.game, season.title, season.rank_by)

    return [season_table(each, ledger_for(each), players, today) for each in seasons]


def evening_of(group_id: int, day: date) -> Evening:
    """Rank the matches of one day. An evening is never stored."""
    return evenings_of(group_id, [day])[day]


def evenings_of(group_id: int, days: Collection[date]) -> dict[date, Evening]:
    """Rank any number of days in three queries."""
    results = results_of(Selection(group_id, days=frozenset(days)))
    by_day = {day: list(its) for day, its in groupby(results, lambda result: result.day)}
    players, seasons = players_of(group_id), seasons_of(group_id)
    return {day: ranked_evening(day, by_day.get(day, []), players, seasons) for day in days}
