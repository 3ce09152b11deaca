"""What a key opens: a whole group, to keep score or to watch, or the match of one table."""

from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import String, bindparam, select

from scorepad.club.groups import days_left, find_group
from scorepad.storage.database import db
from scorepad.storage.models import Group, Match, utc_now

# The keys are printed and left on tables, so they must not change old results.
_TABLE_SCORES_FOR = timedelta(days=1)

_BY_TABLE_KEY = (
    select(Group, Match.public_id, Match.changed_at)
    .join(Match, Match.group_id == Group.id)
    .where(Match.table_key == bindparam("key", type_=String))
)


class Admission(NamedTuple):
    group: Group
    can_edit: bool = False
    can_score: bool = False
    only_match: str | None = None  # With a table's key, the public id of its match.


def admit(key: str) -> Admission | None:
    """Also to a deleted group, for as long as it can be brought back."""
    if group := find_group(key):
        can_edit = key == group.edit_key
        return Admission(group, can_edit=can_edit, can_score=can_edit)
    table = db.session.execute(_BY_TABLE_KEY, {"key": key}).first() if key.isalnum() else None
    if table is None or days_left(table.Group) < 1:
        return None
    is_in_play = utc_now() - table.changed_at < _TABLE_SCORES_FOR
    return Admission(table.Group, can_score=is_in_play, only_match=table.public_id)
