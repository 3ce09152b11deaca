"""An evening is the matches of one day. It is never stored."""

from collections.abc import Collection, Sequence
from datetime import date, datetime, time, timedelta
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import exists, select

from scorepad.club.database import db
from scorepad.club.history import Selection
from scorepad.club.models import Group, Player, Season, utc_now
from scorepad.club.roster import players_of
from scorepad.club.seasons import running_on, seasons_of
from scorepad.club.stats.ranking import BY_WINS, Ranking
from scorepad.club.stats.results import StoredResult, comparable, of_game, results_of
from scorepad.club.stats.standings import Standings, rank

_NIGHT_ENDS = time(5)


class Evening(NamedTuple):
    day: date
    standings: Standings
    results: Sequence[StoredResult]
    game: str | None = None  # Set if the ranking is of one game only.
    title: str | None = None


def tonight(group: Group, moment: datetime | None = None) -> date:
    """The day for a match that is started on a page, now or at `moment` in UTC."""
    now = group.local_time(moment or utc_now())
    yesterday = now.date() - timedelta(days=1)
    if now.time() < _NIGHT_ENDS and has_played(group, yesterday):
        return yesterday
    return now.date()


def has_played(group: Group, day: date) -> bool:
    that_day = Selection(group.id, since=day, until=day)
    return bool(db.session.scalar(select(exists().where(*that_day.conditions()))))


def evening_of(group_id: int, day: date) -> Evening:
    return evenings_of(group_id, [day])[day]


def evenings_of(group_id: int, days: Collection[date]) -> dict[date, Evening]:
    """In three queries, however many days."""
    results = results_of(Selection(group_id, days=frozenset(days)))
    by_day = {day: list(its) for day, its in groupby(results, lambda result: result.day)}
    players, seasons = players_of(group_id), seasons_of(group_id)
    return {day: ranked_evening(day, by_day.get(day, []), players, seasons) for day in days}


def ranked_evening(
    day: date, results: Sequence[StoredResult], players: Sequence[Player], seasons: Sequence[Season]
) -> Evening:
    """As that day's current season is ranked, if most of the matches belong to it; else by wins."""
    contested = comparable(results, None, None)
    for season in running_on(day, seasons):
        game, title = season.game, season.title
        belonging = comparable(of_game(results, game, title), game, title)
        if 2 * len(belonging) <= len(contested):
            continue
        ranking = Ranking(season.rank_by)
        if not ranking.needs_totals:
            return Evening(day, rank(contested, players, ranking), results)
        if any(result.has_totals for result in belonging):
            return Evening(day, rank(belonging, players, ranking), results, game, title)
    return Evening(day, rank(contested, players, BY_WINS), results)
