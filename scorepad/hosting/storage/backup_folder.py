"""Noticing that the folder which the host chose for backups isn't there."""

from contextlib import suppress
from pathlib import Path

from scorepad.hosting.storage.backups import Backups

_DRIVE_NOTE = ".backup-drive"  # Names the backup folder, if it was last seen on another disk.


class MissingFolderError(Exception):
    """The message says what the host should do."""


def default_in(data_dir: Path) -> Path:
    return data_dir / "backups"


def require_present(backups: Backups, data_dir: Path) -> None:
    """Only the default folder is made when it is missing. Another may be a typo, or unplugged."""
    folder = backups.folder
    if folder == default_in(data_dir):
        return
    if not folder.is_dir():
        raise MissingFolderError(
            f"There is no folder {folder}. Plug in its drive, make the folder, "
            "or correct SCOREPAD_BACKUP_DIR."
        )
    # An unplugged drive can leave an empty folder behind, where it was mounted.
    note = data_dir / _DRIVE_NOTE
    was_on_a_drive = note.exists() and note.read_bytes() == bytes(folder)
    if was_on_a_drive and is_on_the_databases_disk(backups) and not backups.newest_first():
        raise MissingFolderError(
            f"The drive that was at {folder} is gone. Plug it in, "
            "or set SCOREPAD_BACKUP_DIR to another folder."
        )


def note_drive(backups: Backups, data_dir: Path) -> None:
    """Remember whether the backups have gone to a disk of their own."""
    with suppress(OSError):
        if is_on_the_databases_disk(backups):
            (data_dir / _DRIVE_NOTE).unlink(missing_ok=True)
        else:
            (data_dir / _DRIVE_NOTE).write_bytes(bytes(backups.folder))


def is_on_the_databases_disk(backups: Backups) -> bool:
    return backups.folder.stat().st_dev == backups.database.parent.stat().st_dev
