"""Accepts connections for uvicorn, in place of the server that asyncio would make.

asyncio's own gives no way to see its connections, and on Windows it stops listening for good
when a client hangs up just as it is accepted (https://github.com/python/cpython/issues/93821).
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from typing import Any

from scorepad.hosting.server.connections import Connection, Connections

if sys.platform == "win32":
    from asyncio import ProactorEventLoop as SystemLoop  # The other holds only 512 sockets there.
else:
    from asyncio import SelectorEventLoop as SystemLoop

_BACKLOG = 4096
_ACCEPTED_AT_ONCE = 16  # These are open before they are counted.


class Listener:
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

    def __init__(self, listener: Listener) -> None:
        super().__init__()
        self._listener = listener

    async def create_server(self, protocol_factory: Any, *_: Any, **__: Any) -> Any:
        self._listener.start(protocol_factory)
        return self._listener
