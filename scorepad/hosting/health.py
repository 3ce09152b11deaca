"""Asking a server on this machine whether it is well."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException

from scorepad.hosting.addresses import EVERY_INTERFACE
from scorepad.hosting.errors import cause_of
from scorepad.hosting.listening import Address

PATIENCE = 10.0  # Seconds.

_LOOPBACK_FOR = {EVERY_INTERFACE: "127.0.0.1", "::": "::1"}


def trouble_at(address: Address) -> str | None:
    """What is wrong with the server's `/healthz`, in words to stand in brackets, or None."""
    host = _LOOPBACK_FOR.get(address.host, address.host)
    try:
        with closing(HTTPConnection(host, address.port, timeout=PATIENCE)) as connection:
            # A server with a public address refuses every other name but this one.
            connection.request("GET", "/healthz", headers={"Host": "localhost"})
            reply = connection.getresponse()
            if reply.status != 200:
                return f"its health check gave status {reply.status}"
            return None if reply.read(16) == b"ok\n" else "another program answers"
    except OSError as error:
        return cause_of(error)
    except HTTPException:
        return "another program answers"
