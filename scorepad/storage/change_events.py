"""Publishing change events at each commit: in this process, and through PostgreSQL to others.

An event only says which group or match to look at. The streams also check at long intervals, which
finds any change that had no event.
"""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from threading import Event, Thread
from typing import Any

from sqlalchemy import Engine, NullPool, create_engine, event, func, select
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import ORMExecuteState, Session

from scorepad.hosting.server.site import ChangeEvent, Listener
from scorepad.storage.database import connect_args, db
from scorepad.storage.models import Group, Match, Player, Season

_CHANNEL = "scorepad"
_MOST_MATCHES = 20  # Past this, as in an import, one event names the whole group.
_RETRY_AFTER, _PROBE_EVERY = 0.5, 10  # Seconds.

_listeners: dict[Engine, Listener] = {}


@cache
def publish_commits() -> None:
    """Publish an event for each commit. Call this even in a process that has no streams."""
    event.listen(db.session, "after_flush", _collect_objects)
    event.listen(db.session, "do_orm_execute", _collect_statement)
    event.listen(db.session, "after_commit", _publish)
    event.listen(db.session, "after_rollback", _take_changes)


def _collect_objects(session: Session, _flush: object) -> None:
    objects = [*session.new, *session.dirty, *session.deleted]
    changes = {ChangeEvent(each.group_id, each.id) for each in objects if isinstance(each, Match)}
    if len(changes) > _MOST_MATCHES:
        changes = {ChangeEvent(each.group_id) for each in changes}
    changes |= {ChangeEvent(each.group_id) for each in objects if isinstance(each, Season | Player)}
    _collect(
        session, changes | {ChangeEvent(each.id) for each in objects if isinstance(each, Group)}
    )


def _collect_statement(state: ORMExecuteState) -> None:
    """A bulk statement on matches names no group, so its event is about all groups."""
    if not state.is_select and state.bind_mapper and state.bind_mapper.class_ is Match:
        _collect(state.session, {ChangeEvent()})


def _collect(session: Session, changes: set[ChangeEvent]) -> None:
    collected: set[ChangeEvent] = session.info.setdefault("change_events", set())
    if db.engine.name == "postgresql":  # PostgreSQL delivers these only if the commit succeeds.
        for each in changes - collected:
            session.connection().execute(select(func.pg_notify(_CHANNEL, json.dumps(each))))
    collected |= changes


def _take_changes(session: Session) -> set[ChangeEvent]:
    changes: set[ChangeEvent] = session.info.pop("change_events", set())
    return changes


def _publish(session: Session) -> None:
    for each in _take_changes(session):
        if listener := _listeners.get(db.engine):
            listener(each)


@contextmanager
def subscribe(engine: Engine, listener: Listener) -> Iterator[None]:
    """Call `listener` with each change event during the block."""
    _listeners[engine], is_over = listener, Event()
    if engine.name == "postgresql":
        Thread(target=_keep_listening, args=[engine, is_over], name="changes", daemon=True).start()
    try:
        yield
    finally:
        is_over.set()
        del _listeners[engine]


def _keep_listening(engine: Engine, is_over: Event) -> None:
    while not is_over.is_set():
        with suppress(SQLAlchemyError, engine.dialect.loaded_dbapi.Error):
            for change in _notifications(engine, is_over):
                if listener := _listeners.get(engine):
                    listener(change)
        is_over.wait(_RETRY_AFTER)


def _notifications(engine: Engine, is_over: Event) -> Iterator[ChangeEvent]:
    own = create_engine(engine.url, poolclass=NullPool, connect_args=connect_args(engine.url))
    opened = own.raw_connection()
    connection: Any = opened.driver_connection
    opened.detach()
    with closing(connection):
        connection.autocommit = True
        connection.execute(f"LISTEN {_CHANNEL}")
        yield ChangeEvent()  # For whatever was missed while nobody listened.
        while not is_over.is_set():
            for notification in connection.notifies(timeout=_PROBE_EVERY):
                with suppress(ValueError, TypeError):  # Anyone can notify.
                    yield ChangeEvent(*json.loads(notification.payload))
            connection.execute("SELECT 1")
