"""Calls the health check of a server on this machine, and waits for a new server to pass it."""

import time
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from scorepad.hosting.addresses import EVERY_INTERFACE, Address, address_saved_at, saved_address
from scorepad.hosting.errors import cause_of

PATIENCE = 10.0  # Seconds.

_LOOPBACK_FOR = {EVERY_INTERFACE: "127.0.0.1", "::": "::1"}

TIME_TO_START = 60.0  # Seconds. A Raspberry Pi may have a database to upgrade first.

_PAUSE = 0.1


def trouble_at(address: Address) -> str | None:
    """Call `/healthz`. Return None if all is well, or else a phrase to show in brackets."""
    host = _LOOPBACK_FOR.get(address.host, address.host)
    try:
        with closing(HTTPConnection(host, address.port, timeout=PATIENCE)) as connection:
            # A server with a public URL refuses any Host header but that name and localhost.
            connection.request("GET", "/healthz", headers={"Host": "localhost"})
            reply = connection.getresponse()
            if reply.status != 200:
                return f"its health check gave status {reply.status}"
            return None if reply.read(16) == b"ok\n" else "another program answers"
    except OSError as error:
        return cause_of(error)
    except HTTPException:
        return "another program answers"


def new_server_answers(data_dir: Path, last_saved: float | None) -> bool:
    """Wait for a newly started server to pass its health check, and return whether it did.

    `last_saved` is what `address_saved_at` gave before the start. A server that ran before then
    doesn't count, since it may be the one that is blocking the port.
    """
    deadline = time.monotonic() + TIME_TO_START
    while time.monotonic() < deadline:
        address = saved_address(data_dir) if address_saved_at(data_dir) != last_saved else None
        if address and not trouble_at(address):
            return True
        time.sleep(_PAUSE)
    return False
