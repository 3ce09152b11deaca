"""Groups, their keys, and what each key opens."""

from collections.abc import Callable, Collection
from datetime import timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import available_timezones

from sqlalchemy import String, bindparam, delete, exists, func, or_, select, update
from sqlalchemy.exc import IntegrityError

from scorepad.core.problems import ConflictError, Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import read_name
from scorepad.storage.database import db, transaction
from scorepad.storage.locks import group_lock
from scorepad.storage.models import (
    PLAYER_IS_ACTIVE,
    Change,
    Group,
    Match,
    Player,
    new_mark,
    new_secret,
    utc_now,
)

DAYS_TO_BRING_BACK = 30
_WEEK = timedelta(days=7)

_KEY = bindparam("key", type_=String)
HAS_KEY = or_(Group.edit_key == _KEY, Group.view_key == _KEY)
_BY_KEY = select(Group).where(HAS_KEY)
_IS_WHOLE = Group.restoring_since.is_(None)

# Tables' keys are printed and left lying about, so they stop scoring a day after the last change.
_TABLE_SCORES_FOR = timedelta(days=1)

_BY_TABLE_KEY = (
    select(Group, Match.public_id, Match.changed_at)
    .join(Match, Match.group_id == Group.id)
    .where(Match.table_key == bindparam("key", type_=String))
)


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def read_time_zone(name: str) -> str:
    if name not in time_zones():
        text = Text("Use the name of a time zone, such as Europe/Oslo.")
        raise RefusedError(Problem("unknown_time_zone", text, "time_zone"))
    return name


def create_group(
    name: str | None = None, time_zone: str = "UTC", token: str | None = None
) -> Group:
    group = Group(
        name=None if name is None else read_name(name),
        time_zone=read_time_zone(time_zone),
        token=token,
    )
    with transaction():
        db.session.add(group)
        db.session.flush()
    return group


def made_once(token: str, make: Callable[[], Group]) -> Group:
    """Return the group that an earlier request with this token made, or else call `make`."""
    made_earlier = select(Group).where(Group.token == token)
    try:
        return db.session.scalar(made_earlier) or make()
    except IntegrityError:
        return db.session.scalars(made_earlier).one()


def find_group(key: str) -> Group | None:
    """The group with this edit or view key, even a deleted one that can still be brought back."""
    group = db.session.scalar(_BY_KEY, {"key": key}) if key.isalnum() else None
    if group and group.deleted_at and days_left(group) < 1:
        return None
    return group


class Admission(NamedTuple):
    """The group that a key belongs to, and what the key allows there."""

    group: Group
    can_edit: bool = False
    can_score: bool = False
    only_match: str | None = None  # With a table's key, the public id of its match.


def admit(key: str) -> Admission | None:
    """Return what `key` opens, or None. A deleted group opens until it can't be brought back."""
    if group := find_group(key):
        can_edit = key == group.edit_key
        return Admission(group, can_edit=can_edit, can_score=can_edit)
    table = db.session.execute(_BY_TABLE_KEY, {"key": key}).first() if key.isalnum() else None
    if table is None or days_left(table.Group) < 1:
        return None
    is_in_play = utc_now() - table.changed_at < _TABLE_SCORES_FOR
    return Admission(table.Group, can_score=is_in_play, only_match=table.public_id)


def groups_with_keys(keys: Collection[str]) -> list[Group]:
    has_key = or_(Group.edit_key.in_(keys), Group.view_key.in_(keys))
    return list(db.session.scalars(select(Group).where(has_key))) if keys else []


def first_players_of(group_ids: Collection[int], most: int) -> dict[int, list[Player]]:
    """The first few active players of each group, by the group's id."""
    rank = func.row_number().over(partition_by=Player.group_id, order_by=Player.id).label("rank")
    active = select(Player.id, rank).where(Player.group_id.in_(group_ids), PLAYER_IS_ACTIVE)
    ranked = active.subquery()
    first = select(Player).join(ranked, Player.id == ranked.c.id).where(ranked.c.rank <= most)
    players = db.session.scalars(first.order_by(Player.id)).all()
    return {each: [one for one in players if one.group_id == each] for each in group_ids}


def all_groups() -> list[Group]:
    return list(db.session.scalars(select(Group).where(_IS_WHOLE).order_by(Group.id)))


def edit_group(group: Group, name: str | None, time_zone: str) -> None:
    with transaction():
        group.name = read_name(name) if name else None
        group.time_zone = read_time_zone(time_zone)


def replace_edit_key(group: Group, edit_key: str) -> str:
    """Replace the edit key and return the new one. Of two requests at once, one is refused."""
    with group_lock(group.id):
        _require_current(group, edit_key)
        group.edit_key = new_secret()
        group.token = None  # Posting the group's first form again would hand out the new key.
        _replace_table_keys(group)
        return group.edit_key


def _replace_table_keys(group: Group) -> None:
    """Replace every table's key, since whoever had the old edit key could read them all.

    A match's page shows its key, so the match gets a new mark too.
    """
    ids = db.session.scalars(select(Match.id).where(Match.group_id == group.id))
    if renewed := [{"id": each, "table_key": new_secret(), "mark": new_mark()} for each in ids]:
        db.session.execute(update(Match), renewed)


def replace_view_key(group: Group, edit_key: str, seen: str | None = None) -> None:
    """Replace the view key, unless the one that the user has `seen` is replaced already."""
    with group_lock(group.id):
        _require_current(group, edit_key)
        if seen in (None, group.view_key):
            group.view_key = new_secret()


def _require_current(group: Group, edit_key: str) -> None:
    db.session.refresh(group)
    if group.edit_key != edit_key:
        text = Text("Someone else has just replaced this link. Ask them for the new one.")
        raise ConflictError(Problem("link_replaced", text))


def delete_group(group: Group) -> None:
    with transaction():
        group.deleted_at = group.deleted_at or utc_now()
        group.token = None


def bring_back_group(group: Group) -> None:
    with transaction():
        group.deleted_at = None


def days_left(group: Group) -> int:
    return DAYS_TO_BRING_BACK - (utc_now() - (group.deleted_at or utc_now())).days


def purge_deleted_groups() -> None:
    """Erase groups that can no longer be brought back, and restores that were broken off.

    A clock that has jumped ahead must not erase a deleted group early. So the wait is counted only
    up to a week after the latest saved deal that is at least a week old.
    """
    wait = timedelta(days=DAYS_TO_BRING_BACK)
    week_old_play = select(Change.at).where(Change.at <= utc_now() - _WEEK)
    broken_off = Group.restoring_since <= utc_now() - timedelta(days=1)
    with transaction():
        db.session.execute(delete(Group).where(broken_off))
        if not db.session.scalar(select(exists().where(Group.deleted_at <= utc_now() - wait))):
            return
        if played_at := db.session.scalar(week_old_play.order_by(Change.id.desc()).limit(1)):
            db.session.execute(delete(Group).where(Group.deleted_at <= played_at + _WEEK - wait))
