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
# Seconds that clients get at a stop. A request that is already in a thread always finishes.
_TIME_TO_FINISH = 3


def run(site: Site, listening: socket.socket, most_streams: int) -> None:
    """Serve until Ctrl+C or SIGTERM. The signal is raised again once every request has ended."""
    # Keep the garbage collector from scanning all loaded code, or a large import, again and again.
    gc.freeze()
    gc.set_threshold(20_000)
    # A save releases the GIL about a hundred times. Beside heavy work, it waits this long each
    # time.
    sys.setswitchinterval(0.0005)

    room = room_for_connections(most_streams + _BESIDES_STREAMS)
    connections, streams = Connections(room), Streams(site, min(most_streams, room * 3 // 4))
    acceptor, gateway = Acceptor(listening, connections), Gateway(site, streams, connections)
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
        """End the open connections at a stop, since uvicorn would wait for them for ever."""
        await acceptor.wait_closed()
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

    with asyncio.Runner(loop_factory=lambda: EventLoop(acceptor)) as runner:
        runner.run(serve())
