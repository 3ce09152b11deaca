"""Running the app under waitress, for many phones that each ask a little."""

import gc
import logging
import socket
import time
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.server import create_server

from scorepad.core.limits import MAX_IMPORT
from scorepad.hosting.open_files import room_for_connections

_CROWD = 50  # Connections.
_REST_PER_CONNECTION = 10e-6  # Seconds.


def run(app: WSGIApplication, listener: socket.socket) -> None:
    """Until Ctrl+C."""
    # A short queue is how a table of polling phones looks, and no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    connections: dict[int, Any] = {}
    server = create_server(
        app,
        map=connections,
        sockets=[listener],
        # Every idle phone holds a connection. Windows has no poll(), and select() stops at 512.
        connection_limit=room_for_connections(1000 if hasattr(socket, "AF_UNIX") else 500),
        # Above our own limit, so that the refusal is ours and names it.
        max_request_body_size=2 * MAX_IMPORT,
        # The app decides, by SCOREPAD_PROXIES, whether to believe these headers.
        clear_untrusted_proxy_headers=False,
        recv_bytes=128 * 1024,  # In each round below, so that a crowd doesn't hold up an upload.
    )
    # Or the collector keeps walking through all imported code, and all of a large import.
    gc.freeze()
    gc.set_threshold(20_000)
    with suppress(KeyboardInterrupt):
        while True:
            wasyncore.loop(timeout=1, use_poll=True, map=connections, count=1)
            # Each round visits every connection and holds the GIL. In a crowd, rounds without a
            # rest between them leave the threads that answer too little time.
            if len(connections) > _CROWD:
                time.sleep(len(connections) * _REST_PER_CONNECTION)
    server.task_dispatcher.shutdown()  # Lets the requests that are under way end.
