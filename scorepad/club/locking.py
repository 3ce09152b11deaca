"""Taking turns to write.

Reading and then writing loses updates on both engines, so every write begins with an UPDATE of
the row it is about. Whoever needs both locks takes the group's first.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam, update

from scorepad.club.database import db, transaction
from scorepad.club.models import Group, Match
from scorepad.core.problems import ConflictError, Problem, TooLateError
from scorepad.core.text import Text
from scorepad.engine.saving import stale_version

_LOCK_MATCH = (
    update(Match)
    .where(Match.id == bindparam("match_id"))
    .values(version=Match.version)
    .returning(Match.version)
)


class GoneError(ConflictError):
    """What the request is about was deleted while it waited for the lock."""


@contextmanager
def group_lock(group_id: int) -> Iterator[None]:
    with transaction():
        lock = update(Group).where(Group.id == group_id).values(name=Group.name)
        db.session.connection().execute(lock)
        yield


@contextmanager
def match_lock(match: Match, *, even_discarded: bool = False) -> Iterator[None]:
    """Within the block `match` is current, and nobody else can change it."""
    with transaction():
        current = db.session.connection().scalar(_LOCK_MATCH, {"match_id": match.id})
        if current != match.version:
            db.session.expire_all()
        if match.discarded and not even_discarded:
            raise TooLateError(Problem("discarded", Text("This match has been discarded.")))
        yield


def require_version(match: Match, version: int | None) -> None:
    if version is not None and version != match.version:
        raise stale_version()
