"""Keeping silent and stalled connections from crowding out the others."""

import asyncio
import time
from collections import OrderedDict
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

PATIENCE = 130  # Seconds. Longer than Caddy keeps a connection, so that Caddy closes first.


class Connection(H11Protocol):
    def __init__(self, everyone: "Connections", **options: Any) -> None:
        super().__init__(**options)
        self._everyone = everyone

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._everyone.admit(self)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._everyone.note(self)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._everyone.note(self)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._everyone.note(self)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._everyone.note(self)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._everyone.forget(self)

    @property
    def waits_for_client(self) -> bool:
        """As opposed to a request that the app has, or an open stream."""
        cycle = self.cycle
        return not cycle or cycle.more_body or cycle.response_complete or self.flow.write_paused


class Connections:
    def __init__(self, most: int) -> None:
        self._most = most
        self._open: set[Connection] = set()
        # Those that wait for their client, the longest silent first, with their unsent bytes.
        self._waiting: OrderedDict[Connection, tuple[float, int]] = OrderedDict()

    def admit(self, connection: Connection) -> None:
        self._open.add(connection)
        self.note(connection)
        if len(self._open) > self._most:
            self._drop(next(iter(self._waiting)))

    def note(self, connection: Connection) -> None:
        self._waiting.pop(connection, None)
        if connection.waits_for_client and connection in self._open:
            unsent = connection.transport.get_write_buffer_size()
            self._waiting[connection] = time.monotonic(), unsent

    def forget(self, connection: Connection) -> None:
        self._open.discard(connection)
        self._waiting.pop(connection, None)

    def drop_silent(self) -> None:
        for connection, (since, unsent) in list(self._waiting.items()):
            if connection.transport.get_write_buffer_size() != unsent:
                self.note(connection)  # A slow download, but it moves.
            elif time.monotonic() - since > PATIENCE:
                self._drop(connection)

    def drop_all(self) -> None:
        for connection in list(self._open):
            self._drop(connection)

    def _drop(self, connection: Connection) -> None:
        self.forget(connection)
        connection.transport.abort()
