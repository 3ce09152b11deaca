"""The folder of automatic backups: making them, pruning them, and noticing an unplugged drive."""

import filecmp
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from scorepad.hosting.backups.database_file import (
    Contents,
    DamagedError,
    examine,
    parts_of,
    write_copy,
)

LATEST_KEPT, DAYS_KEPT, MONTHS_KEPT = 3, 7, 13  # The thirteenth is a whole year back.
KEPT_FOR = timedelta(days=365)

_BEFORE_UPGRADE, _INTERIM = "-before-upgrade", "-interim"
# Backups are ordered by the number in their name, since a host's clock can be weeks out.
_NAME = rf"-(\d+)-(\d{{4}})-(\d\d)-(\d\d)({_BEFORE_UPGRADE}|{_INTERIM})?\.sqlite3"

_DRIVE_FILE = ".backup-drive"  # Names the backup folder, if it was last seen on another disk.


class MissingFolderError(Exception):
    """The backup folder is missing. The message says what the host should do."""


def default_in(data_dir: Path) -> Path:
    return data_dir / "backups"


def today() -> date:
    return datetime.now().astimezone().date()


class Backup(NamedTuple):
    number: int
    day: date
    is_before_upgrade: bool
    path: Path
    is_interim: bool = False  # Made in a pause in play, and kept only until the next backup.

    @property
    def month(self) -> date:
        return self.day.replace(day=1)

    def contents(self) -> Contents | None:
        """None if it is damaged, or can't be read."""
        try:
            return examine(self.path)
        except (DamagedError, OSError, sqlite3.Error):
            return None


@dataclass(frozen=True)
class Backups:
    database: Path
    folder: Path

    def newest_first(self) -> list[Backup]:
        """Files with other names are the host's own, and are left alone."""
        name = re.compile(re.escape(self.database.stem) + _NAME)
        backups = []
        for path in self.folder.glob("*.sqlite3"):
            if found := name.fullmatch(path.name):
                number, *day = map(int, found.groups()[:4])
                is_before_upgrade, is_interim = found[5] == _BEFORE_UPGRADE, found[5] == _INTERIM
                backups.append(Backup(number, date(*day), is_before_upgrade, path, is_interim))
        return sorted(backups, reverse=True)

    def good_ones(self) -> Iterator[tuple[Backup, Contents]]:
        """Yield the backups that are sound and have held a group, the newest first."""
        for backup in self.newest_first():
            if (contents := backup.contents()) and not contents.is_new:
                yield backup, contents

    def is_current(self, backup: Backup) -> bool:
        """Whether the database is unchanged since this backup."""
        with TemporaryDirectory() as scratch:
            copy = Path(scratch) / "copy"
            write_copy(self.database, copy)
            return filecmp.cmp(copy, backup.path, shallow=False)

    def make(
        self, day: date, *, before_upgrade: bool = False, interim: bool = False
    ) -> Path | None:
        """Back up the database, and return the backup's path, or None if it never held a group.

        If nothing has changed, the latest backup is returned instead, provided that it is kept at
        least as long as the new one would be.
        """
        if examine(self.database).is_new:
            return None
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        earlier = self.newest_first()
        alike = [each for each in earlier[:1] if each.is_before_upgrade or not before_upgrade]
        alike = [each for each in alike if interim or not each.is_interim]
        draft = self.folder / f".{self.database.stem}{_BEFORE_UPGRADE * before_upgrade}.unfinished"
        try:
            _remove(draft)  # A server that was killed may have left one.
            write_copy(self.database, draft)
            if alike and filecmp.cmp(draft, alike[0].path, shallow=False):
                return alike[0].path
            number = earlier[0].number + 1 if earlier else 1
            kind = _BEFORE_UPGRADE if before_upgrade else _INTERIM * interim
            name = f"{self.database.stem}-{number:04}-{day}{kind}"
            made = draft.replace(self.folder / f"{name}.sqlite3")
        finally:
            _remove(draft)
        self._prune()
        return made

    def remove_older_than(self, day: date) -> None:
        for backup in self.newest_first():
            if backup.day < day:
                backup.path.unlink()

    def _prune(self) -> None:
        """Delete the surplus backups.

        A sound one is spared if all those that are kept for its month are damaged.
        """
        backups = self.newest_first()
        kept = worth_keeping(backups)
        for backup in set(backups) - kept:
            same_month = [each for each in kept if each.month == backup.month]
            if (
                not same_month
                or any(each.contents() for each in same_month)
                or not backup.contents()
            ):
                backup.path.unlink()


def worth_keeping(newest_first: Sequence[Backup]) -> set[Backup]:
    """Choose the backups to keep: the latest few, and the last of each recent day and month.

    Only days and months that have a backup count, and only for a year. The latest backups from
    before an upgrade are kept too. An interim backup is kept while it is the newest, and never
    takes another's place.
    """
    lasting = _without_interim(newest_first)
    last_of_day: dict[date, Backup] = {}
    last_of_month: dict[date, Backup] = {}
    for backup in lasting:
        last_of_day.setdefault(backup.day, backup)
        last_of_month.setdefault(backup.month, backup)
    before_upgrades = [backup for backup in newest_first if backup.is_before_upgrade]
    chosen = {
        *lasting[:LATEST_KEPT],
        *before_upgrades[:LATEST_KEPT],
        *list(last_of_day.values())[:DAYS_KEPT],
        *list(last_of_month.values())[:MONTHS_KEPT],
    }
    oldest = oldest_day_kept(newest_first)
    return {*newest_first[:1], *(backup for backup in chosen if backup.day >= oldest)}


def oldest_day_kept(newest_first: Sequence[Backup]) -> date:
    """Return the day before which backups are deleted, so that an erased group is gone in a year.

    The year is counted back from the latest few backups and not from today. So those few always
    stay, and one start with a wrong clock removes nothing.
    """
    days = [backup.day for backup in _without_interim(newest_first)[:LATEST_KEPT]]
    return min(days) - KEPT_FOR if len(days) == LATEST_KEPT else date.min


def require_present(backups: Backups, data_dir: Path) -> None:
    """Raise MissingFolderError if the host's chosen backup folder, or its drive, is missing.

    Only the default folder is created when needed. Another one may be a typo, or unplugged.
    """
    folder = backups.folder
    if folder == default_in(data_dir):
        return
    if not folder.is_dir():
        raise MissingFolderError(
            f"There is no folder {folder}. Plug in its drive, make the folder, "
            "or correct SCOREPAD_BACKUP_DIR."
        )
    # An unplugged drive can leave an empty folder behind, where it was mounted.
    file = data_dir / _DRIVE_FILE
    was_on_a_drive = file.exists() and file.read_bytes() == bytes(folder)
    if was_on_a_drive and is_on_the_databases_disk(backups) and not backups.newest_first():
        raise MissingFolderError(
            f"The drive that was at {folder} is gone. Plug it in, "
            "or set SCOREPAD_BACKUP_DIR to another folder."
        )


def remember_drive(backups: Backups, data_dir: Path) -> None:
    """Remember whether the backups have gone to a disk of their own."""
    with suppress(OSError):
        if is_on_the_databases_disk(backups):
            (data_dir / _DRIVE_FILE).unlink(missing_ok=True)
        else:
            (data_dir / _DRIVE_FILE).write_bytes(bytes(backups.folder))


def is_on_the_databases_disk(backups: Backups) -> bool:
    return backups.folder.stat().st_dev == backups.database.parent.stat().st_dev


def _without_interim(backups: Sequence[Backup]) -> list[Backup]:
    return [backup for backup in backups if not backup.is_interim]


def _remove(draft: Path) -> None:
    for part in parts_of(draft):
        part.unlink(missing_ok=True)
