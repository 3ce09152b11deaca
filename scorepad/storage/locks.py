"""The locks that make writers take turns.

Reading and then writing can lose updates on both engines, so every write begins with an UPDATE of
the row that it is about. The group's row is always locked first, which rules out deadlocks.
`group_lock` locks it exclusively. `match_lock` takes a shared lock on it, so that many of the
group's matches can be saved at once. SQLite allows only one writer at a time in any case.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam, select, update

from scorepad.core.problems import ConflictError, Problem, TooLateError
from scorepad.core.text import Text
from scorepad.engine.actions.refusals import stale_version
from scorepad.storage.database import db, transaction
from scorepad.storage.models import Group, Match
from scorepad.storage.revisions import recording

_GROUP = select(Group.id).where(Group.id == bindparam("locked_group")).correlate(None)
_LOCK_GROUP = (
    update(Group)
    .where(Group.id == _GROUP.with_for_update().scalar_subquery())
    .values(name=Group.name)
)
_LOCK_MATCH = (
    update(Match)
    .where(Match.id == bindparam("locked_match"))
    .where(Match.group_id == _GROUP.with_for_update(read=True, key_share=True).scalar_subquery())
    .values(version=Match.version)
    .returning(Match.version)
)


class GoneError(ConflictError):
    """The thing to be changed was deleted while the request waited for the lock."""


class MatchGoneError(GoneError):
    def __init__(self) -> None:
        text = Text("This match has just been taken out of the group.")
        super().__init__(Problem("not_found", text))


@contextmanager
def group_lock(*group_ids: int) -> Iterator[None]:
    """Within the block nobody else can change these groups, or any of their matches."""
    with transaction():
        for group_id in sorted(group_ids):
            db.session.connection().execute(_LOCK_GROUP, {"locked_group": group_id})
        yield


@contextmanager
def match_lock(match: Match, *, even_discarded: bool = False) -> Iterator[None]:
    """Within the block `match` is current, and nobody else can change it."""
    asked = {"locked_match": match.id, "locked_group": match.group_id}
    with transaction():
        current = db.session.connection().scalar(_LOCK_MATCH, asked)
        if current is None:
            raise MatchGoneError
        if current != match.version:
            db.session.expire_all()
        if match.discarded and not even_discarded:
            raise TooLateError(Problem("discarded", Text("This match has been discarded.")))
        with recording(match):
            yield


def require_version(match: Match, version: int | None) -> None:
    if version is not None and version != match.version:
        raise stale_version()
