"""Starts and stops the server."""

import asyncio
import gc
import socket
import sys

import uvicorn

from scorepad.hosting.server.connections import (
    TIMEOUT,
    Acceptor,
    Connections,
    EventLoop,
    room_for_connections,
)
from scorepad.hosting.server.gateway import Gateway
from scorepad.hosting.server.site import Site
from scorepad.hosting.server.streams import Streams

_BESIDES_STREAMS = 4000  # Connections.
_TIME_TO_FINISH = 3  # Seconds, for a client at a stop. Work that has begun is always finished.


def run(site: Site, listening: socket.socket, most_streams: int) -> None:
    """Serve until Ctrl+C or SIGTERM, which is raised again once every request has ended."""
    # Or the collector keeps walking through all imported code, and all of a large import.
    gc.freeze()
    gc.set_threshold(20_000)
    # A save lets go of the GIL a hundred times, and waits this long for it beside heavy work.
    sys.setswitchinterval(0.0005)

    room = room_for_connections(most_streams + _BESIDES_STREAMS)
    connections, streams = Connections(room), Streams(site, min(most_streams, room * 3 // 4))
    listener, gateway = Acceptor(listening, connections), Gateway(site, streams, connections)
    config = uvicorn.Config(
        gateway,
        interface="asgi3",
        http="h11",  # It needs no compiler, and unlike httptools it limits the size of headers.
        ws="none",
        lifespan="off",
        timeout_keep_alive=TIMEOUT,
        log_config=None,
        log_level="error",
        access_log=False,  # An address holds a group's key.
        proxy_headers=False,  # The app decides, by SCOREPAD_PROXIES, whether to believe them.
        server_header=False,
    )

    async def end_connections_at_stop() -> None:
        """uvicorn closes the listener, and then waits until every connection has ended."""
        await listener.wait_closed()
        streams.end_all()
        await asyncio.sleep(_TIME_TO_FINISH)
        gateway.is_stopping = True
        connections.abort_all()

    async def serve() -> None:
        async with asyncio.TaskGroup() as group:
            chores = streams.run(), connections.abort_stalled(), end_connections_at_stop()
            tasks = [group.create_task(chore) for chore in chores]
            await uvicorn.Server(config).serve()
            for task in tasks:
                task.cancel()

    with asyncio.Runner(loop_factory=lambda: EventLoop(listener)) as runner:
        runner.run(serve())
