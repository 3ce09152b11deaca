"""The database connection, set up so that an acknowledged write is never lost."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from flask import Flask, current_app
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, Engine, MetaData, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.orm import DeclarativeBase, Session

from scorepad.hosting.backups.database_file import (
    BUSY_SECONDS,
    WAL_LIMIT,
    checkpoint_if_due,
    is_damage,
)
from scorepad.hosting.errors import command_line

_BEGIN_SNAPSHOT = {
    "sqlite": "BEGIN",
    "postgresql": "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
}


class UnusableError(Exception):
    """The database can't be used until the host does something. Trying again won't help."""


class FileWatch:
    """Notices when the SQLite file is damaged, or is deleted or replaced while it is open."""

    def __init__(self, engine: Engine) -> None:
        self._path = Path(str(engine.url.database))
        self._opened: os.stat_result | None = None
        self._damage: str | None = None
        event.listen(engine, "do_connect", self._before_connecting)
        event.listen(engine, "engine_disposed", self._forget_file)
        event.listen(engine, "handle_error", self._name_damage)

    def require_in_place(self) -> None:
        """Raise `UnusableError` unless the file is still the one that was opened.

        SQLite would accept writes to a deleted file, and they would be lost. Reads on open
        connections may go on, so that groups can still be downloaded.
        """
        try:
            there = self._path.stat()
        except OSError:
            there = None
        self._opened = self._opened or there
        if not (there and self._opened and os.path.samestat(there, self._opened)):
            raise UnusableError(
                f"{self._path} has been deleted, moved or replaced, so nothing can be saved. "
                "Download each group from its own page before you stop Scorepad."
            )

    def require_healthy(self) -> None:
        self.require_in_place()
        if self._damage:
            raise UnusableError(self._damage)

    def mark_damaged(self, how: str) -> None:
        self._damage = f"{self._path} is damaged ({how}). For a way back: {command_line('check')}"

    def _before_connecting(self, *_details: object) -> None:
        self.require_in_place()  # Connecting would make a new, empty one.

    def _forget_file(self, _engine: Engine) -> None:
        self._opened = None  # On FAT and some shares, a file keeps its number only while open.

    def _name_damage(self, context: ExceptionContext) -> None:
        if is_damage(context.original_exception):
            self.mark_damaged(str(context.original_exception))
            raise UnusableError(self._damage)


class Base(DeclarativeBase):
    # SQLite's batch migrations can alter only constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )


db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})


def connect_args(url: URL) -> dict[str, Any]:
    if url.drivername == "sqlite":
        return {"timeout": BUSY_SECONDS}
    return {
        "connect_timeout": 5,
        "client_encoding": "utf8",  # A database made under LANG=C would hand out bytes for text.
        "prepare_threshold": None,  # Behind a pooler, the next transaction may lack the statement.
    }


def init_app(app: Flask, url: URL) -> None:
    sqlite = url.drivername == "sqlite"
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        "connect_args": connect_args(url),
        "hide_parameters": True,  # They hold groups' keys, and errors are logged.
        "pool_pre_ping": not sqlite,
        "pool_size": 8,
    }
    db.init_app(app)
    with app.app_context():
        if sqlite:
            event.listen(db.engine, "connect", _make_durable)
            app.extensions["file_watch"] = FileWatch(db.engine)
        else:
            event.listen(db.engine, "connect", _ignore_notifications)


def file_watch() -> FileWatch | None:
    """The app's `FileWatch`, or None on PostgreSQL."""
    watch: FileWatch | None = current_app.extensions.get("file_watch")
    return watch


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # Or macOS leaves it in the drive's cache.
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA wal_autocheckpoint = 0")  # See `checkpoint_if_due`.
    connection.execute(f"PRAGMA journal_size_limit = {WAL_LIMIT}")  # Shrinks it after one.


def _ignore_notifications(connection: Any, _record: object) -> None:
    """Drop PostgreSQL notifications, which psycopg would otherwise keep in memory.

    A connection pooler can deliver them to a connection that never asked for them.
    """
    connection.add_notify_handler(lambda _notification: None)


@event.listens_for(db.session, "after_commit")
def _checkpoint_after_a_write(session: Session) -> None:
    if db.engine.name == "sqlite" and not session.info.get("in_snapshot"):
        checkpoint_if_due(Path(str(db.engine.url.database)))


@event.listens_for(db.session, "after_begin")
def _read_from_a_snapshot(session: Session, _transaction: object, connection: Connection) -> None:
    """Outside `transaction()`, all queries see the database as it stood at the first one."""
    session.info["in_snapshot"] = not session.info.get("writing")
    if session.info["in_snapshot"]:
        connection.exec_driver_sql(_BEGIN_SNAPSHOT[connection.dialect.name])


@contextmanager
def transaction() -> Iterator[None]:
    """Wrap a write, so that all of it is saved or none of it. Every write uses this.

    The request's read snapshot ends here, since a write must see what others have committed.
    """
    session = db.session()
    with single_commit():
        if session.info.get("in_snapshot"):
            session.commit()
            session.info["in_snapshot"] = False
        with _marked(session, "writing"):
            yield
            session.flush()


@contextmanager
def single_commit() -> Iterator[None]:
    """The transactions in the block are committed together at its end, and fail together."""
    session = db.session()
    try:
        with _marked(session, "commits_later") as is_inner:
            yield
        if not is_inner:
            if watch := file_watch():
                watch.require_in_place()
            session.commit()
    except BaseException:
        session.rollback()
        raise


@contextmanager
def _marked(session: Session, mark: str) -> Iterator[bool]:
    """Set a flag on the session during the block. Yields the value that it had before."""
    before = session.info.get(mark, False)
    session.info[mark] = True
    try:
        yield before
    finally:
        session.info[mark] = before
