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
_ACCEPTED_AT_ONCE = 16  # These are open before they are counted.

_FOR_OTHER_USES = 96  # The database, templates, uploads and backups.
_MOST_ON_MACOS = 10_240  # It calls itself unlimited, and refuses more.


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


# Accepts connections for uvicorn, in place of the server that asyncio would make. asyncio's own
# gives no way to see its connections, and on Windows it stops listening for good when a client
# hangs up just as it is accepted (https://github.com/python/cpython/issues/93821).


if sys.platform == "win32":
    from asyncio import ProactorEventLoop as SystemLoop  # The other holds only 512 sockets there.
else:
    from asyncio import SelectorEventLoop as SystemLoop


class Acceptor:
    """Has the parts of `asyncio.Server` that it takes to start and stop one."""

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
            # Or a reply's body would wait until the client has acknowledged its headers.
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            ends = address[:2], client.getsockname()[:2]
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: Connection(http, self._connections, ends), client
            )
        except OSError:
            client.close()


class EventLoop(SystemLoop):
    """When uvicorn asks this loop for a server, it is given the listener."""

    def __init__(self, listener: Acceptor) -> None:
        super().__init__()
        self._listener = listener

    async def create_server(self, protocol_factory: Any, *_: Any, **__: Any) -> Any:
        self._listener.start(protocol_factory)
        return self._listener


def room_for_connections(wanted: int) -> int:
    """Raise the limit on open files as far as it takes and goes. macOS starts at 256."""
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
