"""Gives a restored database's matches a version that no phone or program has seen before.

The database that knew the latest versions may be lost, so the new version is also at least the
clock's count of seconds. No match changes once a second for long, so no version outruns that
count. This uses plain SQL, since a file may be from any release.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

_COUNTED_FROM = datetime(2026, 1, 1, tzinfo=UTC)  # So that a version fits in 32 bits.
_MARGIN = 100_000  # For changes that no file has kept, in case the clock is behind.


def highest_in(file: Path) -> int:
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT max(CAST(version AS INTEGER)) FROM matches"
        return int(connection.execute(query).fetchone()[0] or 0)


def raise_past(restored: Path, used: Iterable[int]) -> None:
    """Set every match's version above those in the file and those in `used`."""
    seconds = int((datetime.now(UTC) - _COUNTED_FROM).total_seconds())
    version = max(seconds, *(each + _MARGIN for each in (highest_in(restored), *used)))
    with closing(sqlite3.connect(restored)) as connection, connection:
        connection.execute("UPDATE matches SET version = ?", [version])
