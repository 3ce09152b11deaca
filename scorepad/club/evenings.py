"""An evening is the matches of one day. It is never stored."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from itertools import groupby

from sqlalchemy import exists, select

from scorepad.club.history import Selection
from scorepad.club.roster import players_of
from scorepad.club.seasons import seasons_of
from scorepad.club.stats.queries import results_of
from scorepad.club.stats.tables import Evening, ranked_evening
from scorepad.storage.database import db
from scorepad.storage.models import Group, utc_now

_NIGHT_ENDS = time(5)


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
