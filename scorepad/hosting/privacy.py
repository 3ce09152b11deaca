"""Keeping keys and passwords from the computer's other users, and out of the logs."""

import logging
import os
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

OWNER_ONLY = 0o600

_SECRET = re.compile(r"[0-9a-f]{32}")
_LOGGERS = ("scorepad", "asyncio", "uvicorn.error", "waitress", "gunicorn.error", "gunicorn.access")


def create_private(file: Path) -> None:
    """Make an empty file that only its owner can read. It must not exist already."""
    os.close(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, OWNER_ONLY))


def make_private(files: Iterable[Path]) -> None:
    """Make the files that every user can access private. Those shared only with a group stay so."""
    for file in files:
        with suppress(OSError):  # It may be absent, another user's, or on a disk with no modes.
            if file.stat().st_mode & stat.S_IRWXO:
                file.chmod(OWNER_ONLY)


def hide_keys() -> None:
    """Filter the logs, so that any group's key in a message is replaced by "KEY"."""
    for name in _LOGGERS:
        logging.getLogger(name).addFilter(_without_keys)


def _without_keys(record: logging.LogRecord) -> bool:
    record.msg = _SECRET.sub("KEY", logging.Formatter().format(record))  # Includes any traceback.
    record.args = record.exc_info = record.exc_text = record.stack_info = None
    return True
