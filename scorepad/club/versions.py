"""One version for a whole group, for pages that follow many matches."""

from typing import Any

from sqlalchemy import ScalarSelect, String, cast, func, literal, select
from sqlalchemy.orm import InstrumentedAttribute

from scorepad.club.groups import HAS_KEY
from scorepad.core.json_values import digest
from scorepad.storage.database import db
from scorepad.storage.models import Group, Match, Player, Season


def _as_one_text(group_id: InstrumentedAttribute[int], *columns: Any) -> ScalarSelect[str]:
    """These columns of all the group's rows in a table."""
    texts = (func.coalesce(cast(column, String), "") + "\t" for column in columns)
    rows = func.aggregate_strings(sum(texts, literal("")), "\n")
    return select(rows).where(group_id == Group.id).scalar_subquery()


# A counter on the group would make all its tables take turns to save. The matches take one index.
_SUMMARY = (
    select(func.count(Match.id), func.sum(Match.version), func.max(Match.id), Group.name)
    .add_columns(_as_one_text(Season.group_id, *Season.__table__.columns))
    .add_columns(_as_one_text(Player.group_id, Player.name))
    .select_from(Group)
    .outerjoin(Match, Match.group_id == Group.id)
    .where(HAS_KEY, Group.deleted_at.is_(None))
    .group_by(Group.id)
)


def group_version(key: str) -> str | None:
    """It differs once a match, a season or a name has changed. Versions have no order."""
    summary = db.session.execute(_SUMMARY, {"key": key}).first() if key.isalnum() else None
    return digest(list(summary))[:16] if summary else None
