"""What a server does for its SQLite file: a check first, backups meanwhile, and a clean close."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import date
from pathlib import Path
from threading import Event, Thread

from scorepad.hosting.errors import StartError, cause_of
from scorepad.hosting.settings import Settings
from scorepad.hosting.storage import locks, recovery
from scorepad.hosting.storage.backups import Backups, today
from scorepad.hosting.storage.database_file import DamagedError, checkpoint

OLDEST_SQLITE = (3, 35)  # For RETURNING.
FAILURE_NOTE = "last-backup-failed.txt"

_ROUND_EVERY, _RETRY_AFTER = 60, 3600  # Seconds.
_WAIT_FOR_BACKUP = 8  # A folder on a network may never answer, and Docker allows ten to stop.

_log = logging.getLogger("scorepad")


class Caretaker:
    def __init__(self, settings: Settings, database: Path) -> None:
        self.database, self.data_dir = database, settings.data_dir
        self.backups = Backups(database, settings.backup_dir)
        self.failure: str | None = None  # Of the latest backup.
        self.on_damage: Callable[[str], None] = lambda _how: None
        self._backed_up_on: date | None = None
        self._retry_at = 0.0
        self._holding = ExitStack()
        self._closed = Event()

    @contextmanager
    def opening(self) -> Iterator[None]:
        """The block is entered alone, on a sound database, which is in use until `close`."""
        require_recent_sqlite()
        recovery.require_access(self.database)
        with recovery.explaining_failures(self.database), locks.turn_to_set_up(self.database):
            is_in_use = locks.is_in_use(self.database)
            recovery.require_sound(self.backups, self.data_dir, is_in_use=is_in_use)
            yield
            self._holding.enter_context(locks.using(self.database))

    def back_up_before_upgrade(self) -> None:
        at_home = Backups(self.database, self.data_dir / "backups")
        for backups in dict.fromkeys([self.backups, at_home]):
            try:
                backups.make(today(), before_upgrade=True)
            except (DamagedError, OSError, sqlite3.Error) as error:
                self._tell(_not_written(backups, error))
            else:
                return

    def start(self) -> None:
        self.back_up_briefly()
        Thread(target=self._make_rounds, name="caretaker", daemon=True).start()

    def back_up_briefly(self) -> None:
        """One that takes long goes on in the background."""
        backing_up = Thread(target=self._back_up, args=[today()], name="backup", daemon=True)
        backing_up.start()
        backing_up.join(_WAIT_FOR_BACKUP)

    def _make_rounds(self) -> None:
        while not self._closed.wait(_ROUND_EVERY):
            self.make_round(today(), time.monotonic())

    def make_round(self, day: date, clock: float) -> None:
        self._checkpoint()  # So that the file alone is nearly whole, even after a kill.
        if day != self._backed_up_on and clock >= self._retry_at:
            self._back_up(day)

    def _back_up(self, day: date) -> None:
        try:
            with locks.turn_to_back_up(self.database):
                made = self.backups.make(day)
        except locks.LockedError:  # Another worker is at it.
            return
        except DamagedError as error:
            self.on_damage(str(error))
            self._tell(recovery.damage_report(self.backups, self.data_dir, str(error)))
        except (OSError, sqlite3.Error) as error:
            self._tell(_not_written(self.backups, error))
        else:
            self._backed_up_on = day if made else None
            self.failure = None
            with suppress(OSError):
                (self.data_dir / FAILURE_NOTE).unlink(missing_ok=True)

    def _tell(self, failure: str) -> None:
        """In the log, on the host's own front page, and in a note that `scorepad check` reads."""
        self.failure = f"The backup failed on {today()}. {failure}"
        self._retry_at = time.monotonic() + _RETRY_AFTER
        _log.warning("%s", self.failure)
        with suppress(OSError):
            (self.data_dir / FAILURE_NOTE).write_text(f"{self.failure}\n", "utf-8")

    def _checkpoint(self) -> None:
        with suppress(sqlite3.Error):  # What isn't moved is safe in the WAL.
            checkpoint(self.database)

    def close(self) -> None:
        """Call it once the app's connections are closed."""
        self._closed.set()
        self._checkpoint()
        self._holding.close()


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StartError(
            f"Scorepad needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python "
            f"has {sqlite3.sqlite_version}. Upgrade the system, or install Python from python.org."
        )


def _not_written(backups: Backups, error: Exception) -> str:
    if not backups.database.exists():
        return f"The database {backups.database} is gone."
    return (
        f"Can't write to {backups.folder} ({cause_of(error)}). "
        "Make room or reconnect it, or set SCOREPAD_BACKUP_DIR to another folder."
    )
