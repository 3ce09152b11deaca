"""Closes stalled connections, so that they can't use up the open files that players need.

uvicorn times a connection out only between requests. It has no option for one that never
finishes a request, or never reads the reply.
"""

import asyncio
import time
from collections import OrderedDict
from contextlib import AbstractContextManager, nullcontext
from typing import cast

from scorepad.hosting.server.asgi import Scope

TIMEOUT = 130  # Seconds. Longer than Caddy keeps a connection, so that Caddy closes first.


class Connections:
    """The open connections. Past `most`, the one whose client was silent longest is closed."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._open: dict[object, Connection] = {}  # By the addresses of their two ends.
        # Those that wait for their client, oldest first, with since when and their unsent bytes.
        self._waiting: OrderedDict[Connection, tuple[float, int]] = OrderedDict()

    def add(self, connection: "Connection") -> None:
        if earlier := self._open.get(connection.ends):  # Its client has gone, and is back.
            self._abort(earlier)
        self._open[connection.ends] = connection
        self.restart_timer(connection)
        if len(self._open) > self._most:
            self._abort(next(iter(self._waiting)))

    def remove(self, connection: "Connection") -> None:
        self._waiting.pop(connection, None)
        if self._open.get(connection.ends) is connection:
            del self._open[connection.ends]

    def restart_timer(self, connection: "Connection") -> None:
        self._waiting.pop(connection, None)
        if connection.waits_for_client and self._open.get(connection.ends) is connection:
            unsent = connection.transport.get_write_buffer_size()
            self._waiting[connection] = time.monotonic(), unsent

    def answering(self, scope: Scope) -> AbstractContextManager[None]:
        """Keeps a request's connection open while it is the client that waits for us."""
        return self._open.get((scope["client"], scope["server"])) or nullcontext()

    async def abort_stalled(self) -> None:
        while True:
            await asyncio.sleep(TIMEOUT / 4)
            for connection, (since, unsent) in list(self._waiting.items()):
                if connection.transport.get_write_buffer_size() != unsent:
                    self.restart_timer(connection)  # A slow download, but it moves.
                elif time.monotonic() - since > TIMEOUT:
                    self._abort(connection)

    def abort_all(self) -> None:
        for connection in list(self._open.values()):
            self._abort(connection)

    def _abort(self, connection: "Connection") -> None:
        self.remove(connection)
        connection.transport.abort()


class Connection(asyncio.Protocol):
    """Passes asyncio's calls on to the HTTP protocol, and tells `Connections` of them."""

    __slots__ = ("_all", "_http", "_is_full", "_requests", "ends", "transport")

    def __init__(self, http: asyncio.Protocol, connections: Connections, ends: object) -> None:
        self._http, self._all, self.ends = http, connections, ends
        self._requests = 0  # Those being answered, each in a `with` block.
        self._is_full = False  # The client reads more slowly than we write.

    def __enter__(self) -> None:
        self._requests += 1
        self._all.restart_timer(self)

    def __exit__(self, *_: object) -> None:
        self._requests -= 1
        self._all.restart_timer(self)

    @property
    def waits_for_client(self) -> bool:
        return self._is_full or not self._requests

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self._http.connection_made(transport)
        self._all.add(self)

    def data_received(self, data: bytes) -> None:
        self._all.restart_timer(self)
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._is_full = True
        self._all.restart_timer(self)
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._is_full = False
        self._all.restart_timer(self)
        self._http.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._all.remove(self)
        self._http.connection_lost(exc)
