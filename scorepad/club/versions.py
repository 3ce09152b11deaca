"""One version for all of a group's matches, for pages that follow many."""

from sqlalchemy import func, select

from scorepad.club.database import db
from scorepad.club.groups import HAS_KEY
from scorepad.club.models import Group, Match

# A counter on the group would make all its tables take turns to save. This reads one index.
_SUMMARY = (
    select(func.count(Match.id), func.sum(Match.version), func.max(Match.id))
    .select_from(Group)
    .outerjoin(Match, Match.group_id == Group.id)
    .where(HAS_KEY, Group.deleted_at.is_(None))
    .group_by(Group.id)
)


def group_version(key: str) -> str | None:
    """It differs once any match has been added, changed or taken away. Versions have no order."""
    summary = db.session.execute(_SUMMARY, {"key": key}).first() if key.isalnum() else None
    return "-".join(str(figure or 0) for figure in summary) if summary else None
