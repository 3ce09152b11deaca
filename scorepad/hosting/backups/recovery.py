"""Checks the database before it is used, and restores a backup in its place."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple, TypeVar

from scorepad.hosting.backups import kept_links, locks, raised_versions
from scorepad.hosting.backups.database_file import (
    Contents,
    DamagedError,
    examine,
    parts_of,
    wal_of,
    write_copy,
)
from scorepad.hosting.backups.folder import Backups, today
from scorepad.hosting.errors import StartError, cause_of, command_line

_SET_ASIDE = "replaced-"

Found = TypeVar("Found")


class Restored(NamedTuple):
    contents: Contents
    set_aside: Path | None
    with_newer_links: int  # How many groups have kept links that were replaced after the backup.
    may_revive_links: bool  # The database that was there was missing or unreadable.


def require_access(database: Path) -> None:
    folder = database.parent
    if not folder.is_dir():
        raise StartError(f"There is no folder {folder}. Make it, or mend SCOREPAD_DATABASE_URL.")
    for path in (folder, *parts_of(database), *locks.files_of(database)):
        if _is_forbidden(path):
            raise StartError(
                f"This user has no permission to read and write {path}. If Scorepad was once run "
                f"as root or as another user, make this user the owner of all that is in {folder}."
            )


def _is_forbidden(path: Path) -> bool:
    # os.access is also false for a missing file, and another process's SQLite may make or delete
    # its journal at any moment. So the file must be there both before and after.
    was_there = os.path.lexists(path)
    return was_there and not os.access(path, os.R_OK | os.W_OK) and os.path.lexists(path)


def check_now(backups: Backups, data_dir: Path) -> Contents:
    """Run the checks that a server runs at its start. This is safe while a server is running."""
    database = backups.database
    require_access(database)
    with explaining_failures(database), locks.turn_to_set_up(database):
        return require_sound(backups, data_dir, is_in_use=locks.is_in_use(database))


@contextmanager
def explaining_failures(database: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise StartError(f"Can't use the database {database} ({cause_of(error)}).") from error


def require_sound(backups: Backups, data_dir: Path, *, is_in_use: bool = False) -> Contents:
    """Return the database's contents. Raise StartError if it is damaged or seems to be lost.

    It seems to be lost if it is empty or missing while a backup holds groups.
    """
    database = backups.database
    try:
        # Opening and closing a database that is in use would drop this process's locks on it.
        if not is_in_use:
            _require_own_wal(database, data_dir)
        contents = examine(database) if database.exists() else Contents()
    except DamagedError as error:
        raise StartError(damage_report(backups, data_dir, str(error))) from error
    if contents.is_new and (advice := _restore_advice(backups, data_dir)):
        state = "empty" if database.exists() else "missing"
        raise StartError(
            f"The database {database} is {state}, but its backups are not. "
            f"To begin anew, move them out of {backups.folder}.\n{advice}"
        )
    return contents


def damage_report(backups: Backups, data_dir: Path, how: str) -> str:
    advice = _restore_advice(backups, data_dir) or (
        f"There is no good backup in {backups.folder}. To begin anew, move the database and any "
        "-wal file away. If you have a backup elsewhere, stop Scorepad and run:\n"
        f"  {command_line('restore', 'FILE', '--data-dir', data_dir)}"
    )
    return f"The database {backups.database} is damaged ({how}).\n{advice}"


def _restore_advice(backups: Backups, data_dir: Path) -> str | None:
    for backup, contents in backups.good_ones():
        return (
            f"The newest good backup is from {backup.day}, and holds {contents}. "
            "To restore it, with Scorepad stopped, run:\n"
            f"  {command_line('restore', backup.path, '--data-dir', data_dir)}"
        )
    return None


def _require_own_wal(database: Path, data_dir: Path) -> None:
    """Refuse a WAL that was left by another database. SQLite would mix it in, or delete it."""
    wal = wal_of(database)
    if not wal.exists() or wal.stat().st_size == 0:
        return
    if not database.exists():
        raise DamagedError(f"it is gone, and only {wal.name} is left")
    if _never_had_a_wal(database):
        raise StartError(
            f"A backup was copied to {database}, but {wal.name} beside it belongs to the database "
            "before, and would leave it damaged. To use the backup and set the rest aside, run:\n"
            f"  {command_line('restore', database, '--data-dir', data_dir)}"
        )


def _never_had_a_wal(file: Path) -> bool:
    """Whether the file's header says that it is not in WAL mode, as is true of every backup."""
    with file.open("rb") as opened:
        return opened.read(20)[18:] == b"\1\1"


def keep_links_if_copied_in(backups: Backups) -> int:
    """Give a backup that was copied over the database the newest links, as `restore` does.

    Return how many groups got newer links.
    """
    database = backups.database
    if not (database.exists() and _never_had_a_wal(database)):
        return 0
    links = [_read(each, kept_links.links_in) for each in _earlier_databases(backups)]
    return kept_links.keep_newest(database, known) if (known := list(filter(None, links))) else 0


def restore(file: Path, backups: Backups, is_known: Callable[[str], bool]) -> Restored:
    """Replace the database with the backup `file`, and move the old one to a folder beside it.

    `is_known` tells whether this release can open a database of a given Alembic revision.
    """
    database = backups.database
    require_access(database)
    try:
        with locks.turn_to_set_up(database), TemporaryDirectory(dir=database.parent) as scratch:
            if locks.is_in_use(database):
                raise StartError(
                    "Scorepad is running on this database. Stop it first: press Ctrl+C in its "
                    f"window, or, if it starts by itself, run: {command_line('service', 'remove')}"
                )
            ready = Path(scratch) / "ready"
            contents = _checked_copy(file, ready)
            if not is_known(contents.revision or ""):
                raise StartError(f"{file} is from a newer Scorepad. Install that release first.")
            others = [database, *_earlier_databases(backups)]
            links = [_read(each, kept_links.links_in) for each in others]
            with_newer_links = kept_links.keep_newest(ready, list(filter(None, links)))
            used = [_read(each, raised_versions.highest_in) or 0 for each in others]
            raised_versions.raise_past(ready, used)
            with closing(sqlite3.connect(ready)) as connection:
                connection.execute("PRAGMA journal_mode = WAL")  # It is no longer a backup.
            set_aside = _set_aside(database)
            ready.replace(database)
    except DamagedError as error:
        raise StartError(
            f"{file} is damaged, or is no backup of Scorepad ({error}). Nothing was changed. "
            "A group's own download is restored from the front page instead."
        ) from error
    except (OSError, sqlite3.Error) as error:
        raise StartError(f"Can't restore {file} ({cause_of(error)}).") from error
    return Restored(contents, set_aside, with_newer_links, may_revive_links=links[0] is None)


def _earlier_databases(backups: Backups) -> list[Path]:
    """Return the databases that earlier restores set aside, and the newest good backup.

    They may hold newer links and versions than a database that is damaged, or was itself restored.
    """
    database = backups.database
    set_aside = [folder / database.name for folder in database.parent.glob(f"{_SET_ASIDE}*")]
    return set_aside + [backup.path for backup, _ in islice(backups.good_ones(), 1)]


def _read(file: Path, find: Callable[[Path], Found]) -> Found | None:
    """Run `find` on a copy of the file, or return None if that fails.

    Damage to parts of the file that `find` doesn't read is ignored.
    """
    with suppress(OSError, UnicodeError, sqlite3.Error), TemporaryDirectory() as scratch:
        return find(_plain_copy(file, Path(scratch) / "copy"))
    return None


def _plain_copy(file: Path, copy: Path) -> Path:
    """Copy the file and its WAL. Even reading a database can write to it, or beside it."""
    shutil.copyfile(file, copy)
    if wal_of(file).exists() and not _never_had_a_wal(file):
        shutil.copyfile(wal_of(file), wal_of(copy))
    return copy


def _checked_copy(file: Path, ready: Path) -> Contents:
    given = _plain_copy(file, ready.with_name("given"))
    if examine(given).is_new:
        raise StartError(f"{file} holds no groups of Scorepad's, so nothing was changed.")
    return write_copy(given, ready)


def _set_aside(database: Path) -> Path | None:
    """Move the database to a new folder. It keeps its name, so that its WAL still belongs to it."""
    parts = [part for part in parts_of(database) if part.exists()]
    if not parts:
        return None
    folder = Path(mkdtemp(prefix=f"{_SET_ASIDE}{today()}-", dir=database.parent))
    for part in parts:
        part.replace(folder / part.name)
    return folder / database.name
