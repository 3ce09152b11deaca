"""Starting and stopping uvicorn."""

import asyncio
import gc
import socket
import sys
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn

from scorepad.hosting.server.connections import PATIENCE, Connection, Connections
from scorepad.hosting.server.gateway import Gateway
from scorepad.hosting.server.open_files import room_for_connections
from scorepad.hosting.server.site import Site
from scorepad.hosting.server.streams import Streams

_BESIDES_STREAMS = 4000  # Connections.
_ACCEPTED_AT_ONCE = 16  # These are open before they are counted.
_WAITING_TO_CONNECT = 4096
_TIME_TO_FINISH = 3  # Seconds, for a client at a stop. Work that has begun is always finished.


def run(site: Site, listener: socket.socket, most_streams: int) -> None:
    """Until Ctrl+C or SIGTERM, which is raised again once every request has ended."""
    # Or the collector keeps walking through all imported code, and all of a large import.
    gc.freeze()
    gc.set_threshold(20_000)
    # A save lets go of the GIL a hundred times, and waits this long for it beside heavy work.
    sys.setswitchinterval(0.0005)
    room = room_for_connections(most_streams + _BESIDES_STREAMS)
    _Server(site, Connections(room), Streams(site, min(most_streams, room * 3 // 4))).run(
        [listener]
    )


class _Server(uvicorn.Server):
    def __init__(self, site: Site, connections: Connections, streams: Streams) -> None:
        self._connections, self._streams = connections, streams
        self._gateway = Gateway(site, streams)
        protocol: Any = partial(Connection, connections)
        config = uvicorn.Config(
            self._gateway,
            interface="asgi3",
            http=protocol,
            ws="none",
            lifespan="off",
            loop="asyncio",
            backlog=_ACCEPTED_AT_ONCE,
            timeout_keep_alive=PATIENCE,
            log_config=None,
            log_level="error",
            access_log=False,  # An address holds a group's key.
            proxy_headers=False,  # The app decides, by SCOREPAD_PROXIES, whether to believe them.
            server_header=False,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(_WAITING_TO_CONNECT)  # asyncio has one number for both.
        self._chores = asyncio.gather(self._streams.run(), self._drop_silent_connections())

    async def _drop_silent_connections(self) -> None:
        while True:
            await asyncio.sleep(PATIENCE / 4)
            self._connections.drop_silent()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._streams.end_all()
        asyncio.get_running_loop().call_later(_TIME_TO_FINISH, self._give_up)
        await super().shutdown(sockets)
        self._chores.cancel()
        with suppress(asyncio.CancelledError):
            await self._chores

    def _give_up(self) -> None:
        self._gateway.is_stopping = True
        self._connections.drop_all()
