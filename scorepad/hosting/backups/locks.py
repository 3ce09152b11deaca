"""Locks between Scorepad's processes. Each is an empty file beside the file that it guards.

The locking is SQLite's: it has shared locks, works on every system, and is released when a process
is killed. filelock's ReadWriteLock works the same way, but in a folder that others can write to it
needs hard links, which a drive with FAT or exFAT lacks.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

_TIMEOUT = 600  # Seconds. Another process may be migrating a large database.
_SHARED = "BEGIN; SELECT * FROM sqlite_master"
_EXCLUSIVE = "BEGIN EXCLUSIVE"


class LockedError(Exception):
    """Another process has the lock."""


def turn_to_set_up(file: Path) -> AbstractContextManager[None]:
    """An exclusive lock for checking, creating or replacing the file. Other processes wait."""
    return _lock(file, "set-up", _EXCLUSIVE, _TIMEOUT)


def turn_to_back_up(database: Path) -> AbstractContextManager[None]:
    """An exclusive lock for making a backup. Raises LockedError at once if it is taken."""
    return _lock(database, "backup", _EXCLUSIVE, 0)


def using(database: Path) -> AbstractContextManager[None]:
    """A shared lock, which every server and command holds while it has the database open."""
    return _lock(database, "use", _SHARED, _TIMEOUT)


def is_in_use(database: Path) -> bool:
    """Whether any process holds `using`. Hold `turn_to_set_up` so that none starts meanwhile."""
    if not _lock_file(database, "use").exists():
        return False
    try:
        with _lock(database, "use", _EXCLUSIVE, 0):
            return False
    except LockedError:
        return True


def files_of(database: Path) -> list[Path]:
    return [_lock_file(database, purpose) for purpose in ("set-up", "backup", "use")]


def _lock_file(file: Path, purpose: str) -> Path:
    return file.with_name(f".{file.name}.{purpose}-lock")


@contextmanager
def _lock(file: Path, purpose: str, statement: str, timeout: float) -> Iterator[None]:
    path = _lock_file(file, purpose)
    with closing(sqlite3.connect(path, timeout=timeout, check_same_thread=False)) as connection:
        try:
            connection.executescript(f"PRAGMA journal_mode = OFF; {statement}")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise LockedError from error
            raise
        yield
