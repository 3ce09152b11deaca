"""What a key opens: a whole group, to keep score or to watch, or the match of one table."""

from typing import NamedTuple

from sqlalchemy import String, bindparam, select

from scorepad.club.database import db
from scorepad.club.groups import days_left, find_group
from scorepad.club.models import Group, Match

_BY_TABLE_KEY = (
    select(Group, Match.public_id)
    .join(Match, Match.group_id == Group.id)
    .where(Match.table_key == bindparam("key", type_=String))
)


class Admission(NamedTuple):
    group: Group
    can_edit: bool = False
    only_match: str | None = None  # With a table's key, the public id of its match.

    @property
    def can_score(self) -> bool:
        return self.can_edit or self.only_match is not None


def admit(key: str) -> Admission | None:
    """Also to a deleted group, for as long as it can be brought back."""
    if group := find_group(key):
        return Admission(group, can_edit=key == group.edit_key)
    table = db.session.execute(_BY_TABLE_KEY, {"key": key}).first() if key.isalnum() else None
    if table is None or days_left(table.Group) < 1:
        return None
    return Admission(table.Group, only_match=table.public_id)
