"""Translates between ASGI, which uvicorn speaks, and WSGI, which Flask speaks."""

import sys
from collections.abc import Awaitable, Callable
from typing import IO, Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from werkzeug.test import run_wsgi_app

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


def environ_for(scope: Scope, body: IO[bytes], length: int) -> WSGIEnvironment:
    """The WSGI environment of a request whose body has been read."""
    environ: WSGIEnvironment = {}
    for name, value in scope["headers"]:
        # Drop headers with an underscore. In WSGI, a client's X_Forwarded_For would look the same
        # as the proxy's X-Forwarded-For.
        if b"_" not in name and name not in (b"content-length", b"transfer-encoding"):
            key = name.decode("latin-1").upper().replace("-", "_")
            key, text = key if key == "CONTENT_TYPE" else f"HTTP_{key}", value.decode("latin-1")
            environ[key] = f"{environ[key]},{text}" if key in environ else text
    host, port = scope["server"] or ("localhost", 80)
    return environ | {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_LENGTH": str(length),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }


def call_wsgi(app: WSGIApplication, environ: WSGIEnvironment) -> tuple[Message, Message]:
    """Run the app to its end, and return its reply as two messages: the headers and the body."""
    chunks, status, headers = run_wsgi_app(app, environ, buffered=True)
    fields = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]
    return (
        {"type": "http.response.start", "status": int(status[:3]), "headers": fields},
        {"type": "http.response.body", "body": b"".join(chunks)},
    )
