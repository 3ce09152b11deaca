"""The versions by which pages and streams follow a match, or all of a group's matches."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import ScalarSelect, String, bindparam, cast, func, literal, or_, select
from sqlalchemy.orm import InstrumentedAttribute

from scorepad.core.json_values import digest
from scorepad.groups.operations import HAS_KEY
from scorepad.hosting.server.site import Topic, Version
from scorepad.storage.database import db
from scorepad.storage.models import MATCH_IS_SHOWN, Group, Match, Player, Season

_AT_ONCE = 500
_NOT_DELETED = Group.deleted_at.is_(None)
_GROUP = select(Group.id).where(HAS_KEY, _NOT_DELETED)
_KEY = bindparam("key", type_=String)
_KEY_OPENS_MATCH = or_(
    Group.edit_key == _KEY, Match.table_key == _KEY, (Group.view_key == _KEY) & ~Match.discarded
)
_MATCH = (
    select(Match.group_id, Match.id, Match.version, Match.mark)
    .join(Group)
    .where(
        Match.public_id == bindparam("public_id"), _NOT_DELETED, _KEY_OPENS_MATCH, MATCH_IS_SHOWN
    )
)
_MATCHES = (
    select(Match.id, Match.version, Match.mark, Match.discarded)
    .add_columns(Match.table_key, Group.edit_key, Group.view_key)
    .join(Group)
    .where(Match.id.in_(bindparam("ids", expanding=True)), _NOT_DELETED)
)


def current_version(key: str, public_id: str) -> tuple[int, str] | None:
    """The match's version and mark, or None if the key doesn't open it.

    Watching phones ask each second, so this is one query, with no ORM session.
    """
    with db.engine.connect() as connection:
        if connection.dialect.name == "postgresql":  # BEGIN and ROLLBACK are a round trip each.
            connection.execution_options(isolation_level="AUTOCOMMIT")
        row = connection.execute(_MATCH, {"key": key, "public_id": public_id}).first()
    return (row.version, row.mark) if row else None


def match_to_follow(key: str, public_id: str) -> tuple[Topic, Version] | None:
    if not (key + public_id).isalnum():
        return None
    found = db.session.execute(_MATCH, {"key": key, "public_id": public_id}).first()
    if not found:
        return None
    return Topic(key, found.group_id, found.id, True), Version(found.version, found.mark)


def group_to_follow(key: str) -> tuple[Topic, Version] | None:
    version = group_version(key)
    group_id = db.session.scalar(_GROUP, {"key": key}) if version else None
    return (Topic(key, group_id, None, True), Version(version)) if version and group_id else None


def versions_of(topics: Collection[Topic]) -> dict[Topic, Version]:
    """Each topic's version. A topic is left out if its key no longer opens it.

    A discarded match can be followed only by a page, and not with the view key.
    """
    ids = list({topic.match_id for topic in topics if topic.match_id})
    matches = {
        match_id: rest
        for start in range(0, len(ids), _AT_ONCE)
        for match_id, *rest in db.session.execute(_MATCHES, {"ids": ids[start : start + _AT_ONCE]})
    }
    versions: dict[Topic, Version] = {}
    for topic in topics:
        if topic.match_id is None:
            if summary := group_version(topic.key):
                versions[topic] = Version(summary)
        elif topic.match_id in matches:
            number, mark, is_discarded, *keys, view_key = matches[topic.match_id]
            if not is_discarded:
                keys.append(view_key)
            if topic.key in keys and (topic.is_for_a_page or not is_discarded):
                versions[topic] = Version(number, mark if topic.is_for_a_page else "")
    return versions


def _as_one_text(group_id: InstrumentedAttribute[int], *columns: Any) -> ScalarSelect[str]:
    """A subquery that joins these columns of all the group's rows into one text."""
    texts = (func.coalesce(cast(column, String), "") + "\t" for column in columns)
    rows = func.aggregate_strings(sum(texts, literal("")), "\n")
    return select(rows).where(group_id == Group.id).scalar_subquery()


# The version is computed, since a counter on the group would make all its matches take turns to
# save. It reads the matches' marks from an index, since their versions can repeat after a restore.
_MARKS = select(func.aggregate_strings(Match.mark, "")).where(Match.group_id == Group.id)
_SUMMARY = select(
    Group.name,
    _MARKS.scalar_subquery(),
    _as_one_text(Season.group_id, *Season.__table__.columns),
    _as_one_text(Player.group_id, Player.name),
).where(HAS_KEY, _NOT_DELETED)


def group_version(key: str) -> str | None:
    """A digest that changes with the group's matches, seasons and names. It has no order."""
    summary = db.session.execute(_SUMMARY, {"key": key}).first() if key.isalnum() else None
    return digest(list(summary))[:16] if summary else None
