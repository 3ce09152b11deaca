"""Telling of changes at their commit: within this process, and through PostgreSQL to the others.

News only says where to look. What none tells of, the streams find by a slow check.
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

from scorepad.hosting.server.site import Hearer, News
from scorepad.storage.database import connect_args, db
from scorepad.storage.models import Group, Match, Player, Season

_CHANNEL = "scorepad"
_MOST_MATCHES = 20  # Past this, as in an import, the news is of the whole group.
_RETRY_AFTER, _PROBE_EVERY = 0.5, 10  # Seconds.

_hearers: dict[Engine, Hearer] = {}


@cache
def tell_of_commits() -> None:
    """Every process must, also one that has no streams of its own."""
    event.listen(db.session, "after_flush", _note_objects)
    event.listen(db.session, "do_orm_execute", _note_statement)
    event.listen(db.session, "after_commit", _tell)
    event.listen(db.session, "after_rollback", _take_news)


def _note_objects(session: Session, _flush: object) -> None:
    changed = [*session.new, *session.dirty, *session.deleted]
    news = {News(each.group_id, each.id) for each in changed if isinstance(each, Match)}
    if len(news) > _MOST_MATCHES:
        news = {News(each.group_id) for each in news}
    news |= {News(each.group_id) for each in changed if isinstance(each, Season | Player)}
    _note(session, news | {News(each.id) for each in changed if isinstance(each, Group)})


def _note_statement(state: ORMExecuteState) -> None:
    """One that changes many matches, as a player's new name does, doesn't say whose."""
    if not state.is_select and state.bind_mapper and state.bind_mapper.class_ is Match:
        _note(state.session, {News()})


def _note(session: Session, news: set[News]) -> None:
    noted: set[News] = session.info.setdefault("news", set())
    if db.engine.name == "postgresql":  # It is sent at the commit, or never.
        for each in news - noted:
            session.connection().execute(select(func.pg_notify(_CHANNEL, json.dumps(each))))
    noted |= news


def _take_news(session: Session) -> set[News]:
    news: set[News] = session.info.pop("news", set())
    return news


def _tell(session: Session) -> None:
    for each in _take_news(session):
        if hear := _hearers.get(db.engine):
            hear(each)


@contextmanager
def telling(engine: Engine, hear: Hearer) -> Iterator[None]:
    _hearers[engine], is_over = hear, Event()
    if engine.name == "postgresql":
        Thread(target=_keep_listening, args=[engine, is_over], name="news", daemon=True).start()
    try:
        yield
    finally:
        is_over.set()
        del _hearers[engine]


def _keep_listening(engine: Engine, is_over: Event) -> None:
    while not is_over.is_set():
        with suppress(SQLAlchemyError, engine.dialect.loaded_dbapi.Error):
            for news in _notifications(engine, is_over):
                if hear := _hearers.get(engine):
                    hear(news)
        is_over.wait(_RETRY_AFTER)


def _notifications(engine: Engine, is_over: Event) -> Iterator[News]:
    own = create_engine(engine.url, poolclass=NullPool, connect_args=connect_args(engine.url))
    opened = own.raw_connection()
    connection: Any = opened.driver_connection
    opened.detach()
    with closing(connection):
        connection.autocommit = True
        connection.execute(f"LISTEN {_CHANNEL}")
        yield News()  # For whatever was missed while nobody listened.
        while not is_over.is_set():
            for notification in connection.notifies(timeout=_PROBE_EVERY):
                with suppress(ValueError, TypeError):  # Anyone can notify.
                    yield News(*json.loads(notification.payload))
            connection.execute("SELECT 1")
