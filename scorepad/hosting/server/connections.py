"""Accepts connections and closes stalled ones, so that they can't use up the open files.

uvicorn times a connection out only between requests. It has no option for one that never
finishes a request, or never reads the reply.
"""

import asyncio
import socket
import sys
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, cast

from scorepad.hosting.server.asgi import Scope

TIMEOUT = 130  # Seconds. Longer than Caddy keeps a connection, so that Caddy closes first.

_BACKLOG = 4096
_ACCEPTED_AT_ONCE = 16  # Kept small, since these are open before they count towards the limit.

_FOR_OTHER_USES = 96  # Open files set aside for the database, templates, uploads and backups.
_MOST_ON_MACOS = 10_240  # macOS reports no limit on open files, but refuses more than this.


class Connections:
    """The open connections. Past `most`, the one whose client was silent longest is closed."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._open: dict[object, Connection] = {}  # By the addresses of their two ends.
        # The connections that wait for their client, oldest first. Each has the time when the wait
        # began, and its number of unsent bytes then.
        self._waiting: OrderedDict[Connection, tuple[float, int]] = OrderedDict()

    def add(self, connection: "Connection") -> None:
        if earlier := self._open.get(connection.ends):  # The client reused its port.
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
        """Return a context manager that stops the connection's timer while a request is handled."""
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
    """Wraps uvicorn's HTTP protocol, and reports each sign of activity to `Connections`."""

    __slots__ = ("_all", "_http", "_is_full", "_requests", "ends", "transport")

    def __init__(self, http: asyncio.Protocol, connections: Connections, ends: object) -> None:
        self._http, self._all, self.ends = http, connections, ends
        self._requests = 0  # How many are being handled. See `Connections.answering`.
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


if sys.platform == "win32":
    # On Windows, SelectorEventLoop can hold only 512 sockets.
    from asyncio import ProactorEventLoop as SystemLoop
else:
    from asyncio import SelectorEventLoop as SystemLoop


class Acceptor:
    """Accepts connections for uvicorn, in place of `asyncio.Server`.

    It has only the methods that starting and stopping need. asyncio's own server gives no way to
    see its connections, and on Windows it stops listening for good when a client hangs up just as
    it is accepted (https://github.com/python/cpython/issues/93821).
    """

    def __init__(self, listening: socket.socket, connections: Connections) -> None:
        listening.setblocking(False)
        listening.listen(_BACKLOG)
        self.sockets, self._connections = [listening], connections
        self._closed = asyncio.Event()

    def start(self, http: Callable[[], asyncio.Protocol]) -> None:
        self._accepting = asyncio.create_task(self._accept(http))

    def close(self) -> None:
        self._accepting.cancel()

    async def wait_closed(self) -> None:
        await self._closed.wait()

    async def _accept(self, http: Callable[[], asyncio.Protocol]) -> None:
        loop, (listening,) = asyncio.get_running_loop(), self.sockets
        try:
            while True:
                async with asyncio.TaskGroup() as batch:
                    for _ in range(_ACCEPTED_AT_ONCE):
                        try:
                            client, address = await loop.sock_accept(listening)
                        except OSError:  # The client has gone, or no file can be opened just now.
                            await asyncio.sleep(0.01)
                        else:
                            batch.create_task(self._connect(client, address, http()))
        finally:
            listening.close()
            self._closed.set()

    async def _connect(self, client: socket.socket, address: Any, http: asyncio.Protocol) -> None:
        try:
            # Without this, a reply's body waits until the client has acknowledged its headers.
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            ends = address[:2], client.getsockname()[:2]
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: Connection(http, self._connections, ends), client
            )
        except OSError:
            client.close()


class EventLoop(SystemLoop):
    """An event loop that gives uvicorn our `Acceptor` when uvicorn asks it for a server."""

    def __init__(self, acceptor: Acceptor) -> None:
        super().__init__()
        self._acceptor = acceptor

    async def create_server(self, protocol_factory: Any, *_: Any, **__: Any) -> Any:
        self._acceptor.start(protocol_factory)
        return self._acceptor


def room_for_connections(wanted: int) -> int:
    """Raise the limit on open files if needed, and return how many connections there is room for.

    The limit starts as low as 256 on macOS.
    """
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    needed = wanted + _FOR_OTHER_USES
    allowed = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
    for limit in (allowed, min(allowed, _MOST_ON_MACOS)):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limit), hard))
            soft = max(soft, limit)
    return min(wanted, max(soft - _FOR_OTHER_USES, soft // 4))
