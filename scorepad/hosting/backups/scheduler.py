"""Checks the SQLite file when the server starts, backs it up meanwhile, and closes it cleanly."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import date
from pathlib import Path
from threading import Event, Thread

from scorepad.hosting.backups import locks, recovery
from scorepad.hosting.backups.database_file import DamagedError, checkpoint, parts_of
from scorepad.hosting.backups.folder import (
    Backups,
    MissingFolderError,
    default_in,
    oldest_day_kept,
    remember_drive,
    require_present,
    today,
)
from scorepad.hosting.errors import StartError, cause_of
from scorepad.hosting.privacy import create_private, make_private
from scorepad.hosting.settings import Settings

OLDEST_SQLITE = (3, 35)  # For RETURNING and DROP COLUMN.
FAILURE_FILE = "last-backup-failed.txt"

_ROUND_EVERY, _RETRY_AFTER = 60, 3600  # Seconds.
# Seconds. A folder on a network may never answer, and Docker allows ten seconds to stop.
_WAIT_FOR_BACKUP = 8

PAUSE, LONGEST_WAIT = 120, 1800  # Seconds.
_log = logging.getLogger("scorepad")


class BackupScheduler:
    """Backs up at the start, once a day, and in pauses in play."""

    def __init__(self, settings: Settings, database: Path) -> None:
        self.database, self.data_dir = database, settings.data_dir
        self.backups = Backups(database, settings.backup_dir)
        self._default_backups = Backups(database, default_in(self.data_dir))
        self.failure: str | None = None  # Why the latest backup failed, if it did.
        self.on_damage: Callable[[str], None] = lambda _how: None
        self._backed_up_on: date | None = None
        self._pauses = Pauses(database)
        self._retry_at = 0.0
        self._use_lock = ExitStack()
        self._closed = Event()

    @contextmanager
    def opening(self) -> Iterator[None]:
        """Check the database, and run the block while no other process can set it up.

        After the block, the database counts as in use until `close` is called.
        """
        require_recent_sqlite()
        recovery.require_access(self.database)
        with recovery.explaining_failures(self.database), locks.turn_to_set_up(self.database):
            is_in_use = locks.is_in_use(self.database)
            recovery.require_sound(self.backups, self.data_dir, is_in_use=is_in_use)
            if not is_in_use and recovery.keep_links_if_copied_in(self.backups):
                _log.warning("The database is a backup. Links that were replaced stay replaced.")
            self._keep_private()
            yield
            self._use_lock.enter_context(locks.using(self.database))

    def _keep_private(self) -> None:
        """Hide the database from other users.

        SQLite gives its WAL and other files the same mode.
        """
        if not self.database.exists():
            create_private(self.database)
        make_private(parts_of(self.database))

    def prepare_upgrade(self) -> None:
        """Back up before a migration, or raise StartError if migrating would be unsafe.

        Call this inside `opening`.
        """
        if locks.is_in_use(self.database):
            raise StartError(
                f"An older Scorepad is running on {self.database}, and this one would upgrade "
                "the database under it. Stop the older one, and try again."
            )
        self._back_up_before_upgrade()

    def _back_up_before_upgrade(self) -> None:
        failures = []
        for backups in dict.fromkeys([self.backups, self._default_backups]):
            try:
                require_present(backups, self.data_dir)
                backups.make(today(), before_upgrade=True)
            except (DamagedError, MissingFolderError, OSError, sqlite3.Error) as error:
                failures.append(_failure_message(backups, error))
            else:
                for failure in failures:
                    self._report_failure(failure)
                return
        stopped = "The database needs an upgrade, but no backup could be made. Nothing was changed."
        raise StartError("\n".join([stopped, *failures]))

    def start(self) -> None:
        self.back_up_briefly()
        Thread(target=self._make_rounds, name="backup_scheduler", daemon=True).start()

    def back_up_briefly(self) -> None:
        """Back up now, but wait only a few seconds. A slower backup goes on in the background."""
        backing_up = Thread(target=self._back_up, args=[today()], name="backup", daemon=True)
        backing_up.start()
        backing_up.join(_WAIT_FOR_BACKUP)

    def _make_rounds(self) -> None:
        while not self._closed.wait(_ROUND_EVERY):
            self.make_round(today(), time.monotonic())

    def make_round(self, day: date, clock: float) -> None:
        """Make a checkpoint, and a backup if one is due. `clock` is a monotonic time in seconds."""
        # Then the main file holds nearly everything, even if the server is killed.
        checkpoint(self.database)
        self._pauses.look(clock)
        if clock < self._retry_at:
            return
        if day != self._backed_up_on:
            self._back_up(day)
        elif self._pauses.is_backup_due(clock):
            # Closing the server's window may leave no time for a last backup, so make one now.
            self._back_up(day, interim=True)

    def _back_up(self, day: date, *, interim: bool = False) -> None:
        try:
            with locks.turn_to_back_up(self.database):
                require_present(self.backups, self.data_dir)
                make_private(backup.path for backup in self.backups.newest_first())
                if made := self.backups.make(day, interim=interim):
                    remember_drive(self.backups, self.data_dir)
                    self._clear_default_folder()
        except locks.LockedError:  # Another worker is making the backup.
            return
        except DamagedError as error:
            self.on_damage(str(error))
            self._report_failure(recovery.damage_report(self.backups, self.data_dir, str(error)))
        except (MissingFolderError, OSError, sqlite3.Error) as error:
            self._report_failure(_failure_message(self.backups, error))
        else:
            self._backed_up_on = day if made else None
            self._pauses.backed_up()
            self.failure = None
            with suppress(OSError):
                (self.data_dir / FAILURE_FILE).unlink(missing_ok=True)

    def _clear_default_folder(self) -> None:
        """Delete year-old backups from the default folder too, after another has taken over."""
        with suppress(OSError):
            self._default_backups.remove_older_than(oldest_day_kept(self.backups.newest_first()))

    def _report_failure(self, failure: str) -> None:
        """Report to the log, the host's own front page, and a file that `scorepad check` reads."""
        self.failure = f"The backup failed on {today()}. {failure}"
        self._retry_at = time.monotonic() + _RETRY_AFTER
        _log.warning("%s", self.failure)
        with suppress(OSError):
            (self.data_dir / FAILURE_FILE).write_text(f"{self.failure}\n", "utf-8")

    def close(self) -> None:
        """Stop the backups and release the database. Close the app's connections first."""
        self._closed.set()
        checkpoint(self.database)
        self._use_lock.close()


class Pauses:
    """Notices pauses in play, by watching the database file's modification time.

    That shows every process's writes, once they have been checkpointed.
    """

    def __init__(self, database: Path) -> None:
        self._database = database
        self._modified = self._read_modified()
        self._first_write: float | None = None  # Since the last backup.
        self._last_write = 0.0

    def look(self, clock: float) -> None:
        if (modified := self._read_modified()) != self._modified:
            self._modified, self._last_write = modified, clock
            if self._first_write is None:
                self._first_write = clock

    def is_backup_due(self, clock: float) -> bool:
        """Whether there are new writes, and they have paused or gone on for long with no pause."""
        if self._first_write is None:
            return False
        return clock >= min(self._last_write + PAUSE, self._first_write + LONGEST_WAIT)

    def backed_up(self) -> None:
        self._first_write = None

    def _read_modified(self) -> int | None:
        try:
            return self._database.stat().st_mtime_ns
        except OSError:
            return None


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StartError(
            f"Scorepad needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python "
            f"has {sqlite3.sqlite_version}. Upgrade the system, or install Python from python.org."
        )


def _failure_message(backups: Backups, error: Exception) -> str:
    if isinstance(error, MissingFolderError):
        return str(error)
    if not backups.database.exists():
        return f"The database {backups.database} is gone."
    return (
        f"Can't write to {backups.folder} ({cause_of(error)}). "
        "Make room or reconnect it, or set SCOREPAD_BACKUP_DIR to another folder."
    )
