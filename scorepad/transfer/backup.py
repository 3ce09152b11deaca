"""A consistent copy of the SQLite database. Copying the live file would miss what is in its WAL."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from scorepad.club.database import BUSY_SECONDS


def write_backup(database: Path, target: Path) -> None:
    """`target` is replaced only by a whole copy. It holds every group's keys, so it is private."""
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        copy = Path(scratch) / "copy"
        with closing(sqlite3.connect(database, timeout=BUSY_SECONDS)) as connection:
            connection.execute("VACUUM INTO ?", [str(copy)])
        copy.chmod(0o600)
        with copy.open("rb+") as written:
            os.fsync(written.fileno())
        copy.replace(target)
