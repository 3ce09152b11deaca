"""The database connection, set up so that an acknowledged write is never lost."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Flask, current_app
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, MetaData, event
from sqlalchemy.orm import DeclarativeBase

from scorepad.club.file_watch import FileWatch
from scorepad.hosting.storage.database_file import BUSY_SECONDS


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
    # A database that was made under LANG=C would hand out bytes for text.
    return {"connect_timeout": 5, "client_encoding": "utf8"}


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
    if sqlite:
        with app.app_context():
            event.listen(db.engine, "connect", _make_durable)
            app.extensions["file_watch"] = FileWatch(db.engine)


def file_watch() -> FileWatch | None:
    """None on PostgreSQL."""
    watch: FileWatch | None = current_app.extensions.get("file_watch")
    return watch


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # Or macOS leaves it in the drive's cache.
    connection.execute("PRAGMA foreign_keys = ON")


@contextmanager
def transaction() -> Iterator[None]:
    """All of the block is saved, or none of it.

    An inner block joins the outer one. If it fails, all that the outer has done so far is undone.
    """
    session = db.session()
    is_inner = session.info.get("writing", False)
    session.info["writing"] = True
    try:
        yield
        if is_inner:
            session.flush()
        else:
            if watch := file_watch():
                watch.require_in_place()
            session.commit()
    except BaseException:
        session.rollback()
        raise
    finally:
        session.info["writing"] = is_inner


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read in the block sees the database as it stood at one moment."""
    db.session.rollback()
    if db.engine.name == "sqlite":
        db.session.connection().exec_driver_sql("BEGIN")
    else:
        db.session.connection(execution_options={"isolation_level": "REPEATABLE READ"})
    try:
        yield
    finally:
        db.session.rollback()
