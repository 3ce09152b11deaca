"""Migrating the database at start. If several workers start together, only one migrates."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import (
    URL,
    Connection,
    Inspector,
    NullPool,
    Table,
    create_engine,
    event,
    inspect,
    text,
)
from sqlalchemy.exc import DBAPIError, OperationalError

from scorepad.core.resources import MIGRATIONS
from scorepad.hosting.backups.database_file import BUSY_SECONDS
from scorepad.hosting.errors import StartError
from scorepad.storage.database import connect_args

_ADVISORY_LOCK = 0x5C04E9AD
_FIRST_WITH_LOCKS = "0006"  # From this revision on, a running server on SQLite can be detected.

_WITH_AUTOINCREMENT = (
    "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'"
)


@contextmanager
def migration_connection(url: URL) -> Iterator[Connection]:
    """A separate connection, in a transaction that makes other migrations wait.

    On SQLite its foreign keys are off, since rebuilding a table would otherwise delete the rows
    that refer to it.
    """
    engine = create_engine(url, poolclass=NullPool, connect_args=connect_args(url))
    with engine.begin() as connection:
        if url.drivername == "sqlite":
            connection.exec_driver_sql("PRAGMA fullfsync = ON")
            _switch_to_wal(connection)
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
        yield connection


def _switch_to_wal(connection: Connection) -> None:
    # This pragma ignores the busy timeout, so workers that start together must try again.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
        except OperationalError as error:
            busy = getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if not busy or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
        else:
            return


def _revisions() -> list[str]:
    """Alembic's revisions, newest first. A migration's file name begins with its revision."""
    files = (MIGRATIONS / "versions").glob("[0-9]*.py")
    return sorted((file.name.partition("_")[0] for file in files), reverse=True)


def is_known(revision: str) -> bool:
    return revision in _revisions()


def require_known(revision: str | None) -> None:
    if revision and not is_known(revision):
        raise StartError(
            "The database was last used by a newer Scorepad. Install that release or a later one."
        )


def stored_revision(url: URL) -> str | None:
    engine = create_engine(url, poolclass=NullPool, connect_args=connect_args(url))
    with engine.connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
        return revision


def require_no_unseen_server(url: URL) -> None:
    """Refuse to let a command upgrade a database that an older server may be using unnoticed."""
    with explaining_failures(url):
        revision = stored_revision(url)
    require_known(revision)
    if revision in (None, _revisions()[0]):
        return
    if url.drivername != "sqlite" or str(revision) < _FIRST_WITH_LOCKS:
        raise StartError(
            "The database is from an older Scorepad, which may still be running. Stop that one, "
            "and start this one, which upgrades the database. Then try again."
        )


def upgrade(url: URL, prepare: Callable[[], None] | None = None) -> None:
    """Migrate to the newest revision. `prepare` is called first if existing tables will change."""
    with explaining_failures(url):
        revision = stored_revision(url)
        require_known(revision)
        if prepare and revision not in (None, _revisions()[0]):
            prepare()
        with migration_connection(url) as connection:
            if revision != _revisions()[0]:
                _migrate(connection)


def _migrate(connection: Connection) -> None:
    # Alembic is slow to load, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


@contextmanager
def explaining_failures(url: URL) -> Iterator[None]:
    """Turn a database error in the block into a `StartError` that says what to do."""
    try:
        yield
    except ImportError as error:
        raise StartError(
            "PostgreSQL needs a driver. In Scorepad's folder, run: pip install '.[hosting]'"
        ) from error
    except DBAPIError as error:
        cause = str(error.orig).splitlines()[0]
        if url.drivername == "sqlite":
            raise StartError(f"Can't use the database {url.database} ({cause}).") from error
        raise StartError(
            f"Can't use the database at {url} ({cause}). "
            "Check that it is there and that SCOREPAD_DATABASE_URL is right."
        ) from error


@contextmanager
def ids_kept(connection: Connection) -> Iterator[None]:
    """Keep SQLite from reusing ids after the migrations that are run in this block.

    Alembic changes a table by rebuilding it. The new table would lack AUTOINCREMENT, and would
    count on from the highest id that is left. Enter the block inside the migrations' transaction.
    """
    if connection.dialect.name != "sqlite":
        yield
        return

    def reflect_autoincrement(inspector: Inspector, table: Table, _column: object) -> None:
        """SQLAlchemy doesn't reflect this option. Alembic copies it once it is there."""
        if inspector.bind is connection and table.name in _autoincrement_tables(connection):
            table.dialect_options["sqlite"]["autoincrement"] = True

    before = _counters(connection)
    event.listen(Table, "column_reflect", reflect_autoincrement)
    try:
        yield
    finally:
        event.remove(Table, "column_reflect", reflect_autoincrement)
    after = _counters(connection)
    for name in _autoincrement_tables(connection):
        if before.get(name, 0) > after.get(name, 0):
            connection.exec_driver_sql("DELETE FROM sqlite_sequence WHERE name = ?", (name,))
            connection.exec_driver_sql(
                "INSERT INTO sqlite_sequence VALUES (?, ?)", (name, before[name])
            )


def _autoincrement_tables(connection: Connection) -> list[str]:
    return list(connection.exec_driver_sql(_WITH_AUTOINCREMENT).scalars())


def _counters(connection: Connection) -> dict[str, int]:
    """The highest id that each table has handed out."""
    if not _autoincrement_tables(connection):  # Then SQLite has no table of counters either.
        return {}
    rows = connection.exec_driver_sql("SELECT name, seq FROM sqlite_sequence")
    return {row.name: row.seq for row in rows}
