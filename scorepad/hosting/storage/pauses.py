"""Telling when a database has been written to, and then left alone for a while."""

from pathlib import Path

PAUSE, LONGEST_WAIT = 120, 1800  # Seconds.


class Pauses:
    """It goes by the file's time, so it sees every process's writes once they are checkpointed."""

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
        """In a pause, or when the writes have gone on for long without one."""
        if self._first_write is None:
            return False
        return clock >= min(self._last_write + PAUSE, self._first_write + LONGEST_WAIT)

    def note_backup(self) -> None:
        self._first_write = None

    def _read_modified(self) -> int | None:
        try:
            return self._database.stat().st_mtime_ns
        except OSError:
            return None
