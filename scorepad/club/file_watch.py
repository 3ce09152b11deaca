"""Noticing that the SQLite file is damaged, or has been deleted or replaced, under a server."""

import os
from pathlib import Path

from sqlalchemy import Engine, event
from sqlalchemy.engine import ExceptionContext

from scorepad.hosting.backups.database_file import is_damage
from scorepad.hosting.errors import command_line


class UnusableError(Exception):
    """Trying again won't help: the host has to act."""


class FileWatch:
    def __init__(self, engine: Engine) -> None:
        self._path = Path(str(engine.url.database))
        self._opened: os.stat_result | None = None
        self._damage: str | None = None
        event.listen(engine, "do_connect", self._before_connecting)
        event.listen(engine, "engine_disposed", self._forget_file)
        event.listen(engine, "handle_error", self._name_damage)

    def require_in_place(self) -> None:
        """Writes to a deleted file succeed, and are lost. Reads may go on, to rescue a group."""
        try:
            there = self._path.stat()
        except OSError:
            there = None
        self._opened = self._opened or there
        if not (there and self._opened and os.path.samestat(there, self._opened)):
            raise UnusableError(
                f"{self._path} has been deleted, moved or replaced, so nothing can be saved. "
                "Download each group from its own page before you stop Scorepad."
            )

    def require_healthy(self) -> None:
        self.require_in_place()
        if self._damage:
            raise UnusableError(self._damage)

    def note_damage(self, how: str) -> None:
        self._damage = f"{self._path} is damaged ({how}). For a way back: {command_line('check')}"

    def _before_connecting(self, *_details: object) -> None:
        self.require_in_place()  # Connecting would make a new, empty one.

    def _forget_file(self, _engine: Engine) -> None:
        self._opened = None  # On FAT and some shares, a file keeps its number only while open.

    def _name_damage(self, context: ExceptionContext) -> None:
        if is_damage(context.original_exception):
            self.note_damage(str(context.original_exception))
            raise UnusableError(self._damage)
