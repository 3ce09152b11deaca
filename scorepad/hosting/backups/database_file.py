"""Examining and copying a SQLite database."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from scorepad.hosting.privacy import create_private

BUSY_SECONDS = 15
WAL_LIMIT = 4_096_000  # Bytes. About where SQLite would make a checkpoint by itself.

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_GROUPS_EVER = "SELECT seq FROM sqlite_sequence WHERE name = 'groups'"


class DamagedError(Exception):
    """The file is not a sound Scorepad database. The message is a phrase to show in brackets."""


class Contents(NamedTuple):
    revision: str | None = None
    groups: frozenset[str] = frozenset()  # Their public ids.
    matches: int = 0
    is_new: bool = True  # True if it has never held a group, not even one since erased.

    def __str__(self) -> str:
        groups = "1 group" if len(self.groups) == 1 else f"{len(self.groups):,} groups"
        matches = "1 match" if self.matches == 1 else f"{self.matches:,} matches"
        return f"{groups} and {matches}"


def wal_of(database: Path) -> Path:
    return database.with_name(f"{database.name}-wal")


def parts_of(database: Path) -> list[Path]:
    """The database and the files that SQLite may keep beside it, whether they are there or not."""
    return [database.with_name(database.name + end) for end in ("", "-wal", "-shm", "-journal")]


def is_damage(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def examine(database: Path) -> Contents:
    """Check the whole file without changing it, and return its contents or raise DamagedError."""
    # SQLite would mistake an empty file for a new database, and delete its WAL.
    if database.stat().st_size == 0:
        raise DamagedError("the file has 0 bytes")
    with _reading(database) as connection:
        [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise DamagedError(verdict.splitlines()[-1])
        return _contents(connection)


def _contents(connection: sqlite3.Connection) -> Contents:
    tables = {name for [name] in connection.execute("SELECT tbl_name FROM sqlite_master")}
    if not tables & {"alembic_version", "groups", "matches"}:
        return Contents()
    if not tables >= {"alembic_version", "groups", "matches", "sqlite_sequence"}:
        raise DamagedError("some of Scorepad's tables are missing")
    groups = frozenset(each for [each] in connection.execute("SELECT public_id FROM groups"))
    return Contents(
        revision=connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0],
        groups=groups,
        matches=connection.execute("SELECT count(*) FROM matches").fetchone()[0],
        is_new=not groups and connection.execute(_GROUPS_EVER).fetchone() in (None, (0,)),
    )


def write_copy(database: Path, copy: Path) -> Contents:
    """Write a single-file copy, flush it to the disk and check it.

    Only its owner can read the copy, since it holds every group's keys.
    """
    create_private(copy)
    with _reading(database) as connection:
        connection.execute("VACUUM INTO ?", [str(copy)])
    with copy.open("rb+") as written:
        os.fsync(written.fileno())
    try:
        return examine(copy)
    except DamagedError as error:
        raise OSError(f"the copy came out damaged: {error}") from error


def checkpoint(database: Path) -> None:
    """Move what is in the WAL into the database's own file, unless someone is writing.

    Before SQLite 3.51.3, a commit during a checkpoint can damage the database ("The WAL-Reset
    Bug" in sqlite.org/wal.html). So a second connection holds the write lock meanwhile.
    """
    with (
        suppress(sqlite3.Error),  # What isn't moved is safe in the WAL.
        closing(_connect(database, "rw", timeout=0)) as connection,
        closing(_connect(database, "rw", timeout=0)) as lock,
    ):
        connection.execute("PRAGMA fullfsync = ON")
        lock.execute("BEGIN IMMEDIATE")
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)")


def checkpoint_if_due(database: Path) -> None:
    """Make a checkpoint once the WAL is large.

    This replaces SQLite's automatic checkpoints, which don't block commits (see `checkpoint`).
    """
    with suppress(OSError):
        if wal_of(database).stat().st_size > WAL_LIMIT:
            checkpoint(database)


@contextmanager
def _reading(database: Path) -> Iterator[sqlite3.Connection]:
    # Leave the files as they are. Closing a read-write connection would merge an existing WAL into
    # the database, even a damaged one. A read-only connection would leave a new WAL behind.
    mode = "ro" if wal_of(database).exists() else "rw"
    try:
        with closing(_connect(database, mode)) as connection:
            yield connection
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            raise DamagedError(str(error)) from error
        raise
    except UnicodeDecodeError as error:
        raise DamagedError("its list of tables is unreadable") from error


def _connect(database: Path, mode: str, timeout: float = BUSY_SECONDS) -> sqlite3.Connection:
    """Open an existing database. A missing file is an error, and is not created."""
    # For a Windows share, pathlib writes file://host/…, but SQLite needs file:////host/….
    path = database.absolute().as_uri().removeprefix("file://")
    address = f"file://{path}" if path.startswith("/") else f"file:////{path}"
    return sqlite3.connect(f"{address}?mode={mode}", timeout=timeout, uri=True)
