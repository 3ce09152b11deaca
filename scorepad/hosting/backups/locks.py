"""Locks between Scorepad's processes, on empty files beside the one that they are about.

They are SQLite's own, which can be shared, work on every system, and go with a killed process.
filelock's ReadWriteLock works the same way, but in a folder that others can write to it needs hard
links, which a drive with FAT or exFAT lacks.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

_PATIENCE = 600  # Seconds. Another process may be migrating a large database.
_SHARE = "BEGIN; SELECT * FROM sqlite_master"
_TAKE = "BEGIN EXCLUSIVE"


class LockedError(Exception):
    """Another process has the lock."""


def turn_to_set_up(file: Path) -> AbstractContextManager[None]:
    """For checking, making or replacing the file. Others wait."""
    return _lock(file, "set-up", _TAKE, _PATIENCE)


def turn_to_back_up(database: Path) -> AbstractContextManager[None]:
    return _lock(database, "backup", _TAKE, 0)


def using(database: Path) -> AbstractContextManager[None]:
    """Every server and command holds this for as long as it has the database open."""
    return _lock(database, "use", _SHARE, _PATIENCE)


def is_in_use(database: Path) -> bool:
    """The answer holds for as long as the caller has the turn to set up."""
    if not _lock_file(database, "use").exists():
        return False
    try:
        with _lock(database, "use", _TAKE, 0):
            return False
    except LockedError:
        return True


def files_of(database: Path) -> list[Path]:
    return [_lock_file(database, purpose) for purpose in ("set-up", "backup", "use")]


def _lock_file(file: Path, purpose: str) -> Path:
    return file.with_name(f".{file.name}.{purpose}-lock")


@contextmanager
def _lock(file: Path, purpose: str, statement: str, patience: float) -> Iterator[None]:
    path = _lock_file(file, purpose)
    with closing(sqlite3.connect(path, timeout=patience, check_same_thread=False)) as connection:
        try:
            connection.executescript(f"PRAGMA journal_mode = OFF; {statement}")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise LockedError from error
            raise
        yield
