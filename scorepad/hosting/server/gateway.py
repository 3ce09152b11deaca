"""From uvicorn to the app. A thread is taken only once a request has come whole, and is given
back before the reply is sent, so a slow phone holds up nobody."""

import asyncio
import sys
from collections.abc import Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from weakref import WeakValueDictionary
from wsgiref.types import StartResponse, WSGIEnvironment

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import Receive, Send, SendEvent

from scorepad.core.limits import MAX_IMPORT
from scorepad.hosting.server.site import KEEP_OPEN, Lane, Site, Topic, Version
from scorepad.hosting.server.streams import Streams

# One import at a time, since each may take hundreds of megabytes.
THREADS = {Lane.PLAY: 8, Lane.STREAMS: 2, Lane.HISTORY: 2, Lane.REPORTS: 2, Lane.IMPORTS: 1}
# The most threads that one link's reads may hold. The rest wait outside the lane's queue, so that
# saves and other groups don't wait behind them.
_READS_PER_LINK = {Lane.PLAY: 3, Lane.HISTORY: 1, Lane.REPORTS: 1}
_IN_MEMORY = 256 * 1024
# A body past the app's limit is read this far and dropped, or its sender would miss the refusal.
_MOST_READ = 2 * MAX_IMPORT
_EXCHANGE = "scorepad.exchange"


@dataclass
class _Exchange:
    body: IO[bytes]
    length: int
    following: tuple[Topic, Version] | None = None

    def keep_open(self, topic: Topic, version: Version) -> None:
        self.following = topic, version


class Gateway:
    def __init__(self, site: Site, streams: Streams) -> None:
        self._site, self._streams = site, streams
        self._lanes = {
            lane: WSGIMiddleware(self._call_app, workers=threads)  # type: ignore[arg-type]
            for lane, threads in THREADS.items()
        }
        self._turns: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()
        self.is_stopping = False

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if following := await self._answer(scope, receive, send):
            await self._streams.hold(*following, receive, send)

    async def _answer(
        self, scope: dict[str, Any], receive: Receive, send: Send
    ) -> tuple[Topic, Version] | None:
        # WSGI spells X_Forwarded_For, which a proxy passes on, like the proxy's own header.
        headers = [(name, value) for name, value in scope["headers"] if b"_" not in name]
        with SpooledTemporaryFile(_IN_MEMORY) as body:
            declared = int(dict(headers).get(b"content-length", 0))
            length = declared if declared > _MOST_READ else await _take(receive, body)
            if length is None:
                return None
            exchange, lane = _Exchange(body, length), self._lane_for(scope, length)
            turn = AsyncExitStack()

            async def pass_on(message: SendEvent) -> None:
                if message["type"] == "http.response.body":
                    await turn.aclose()  # The work is done, however slowly the reply is read.
                    if exchange.following:
                        message["more_body"] = True
                await send(message)

            inner: Any = scope | {"headers": headers, _EXCHANGE: exchange}
            async with turn:
                if limit := self._limit_for(lane, inner):
                    await turn.enter_async_context(limit)
                await self._lanes[lane](inner, receive, pass_on)
        return exchange.following

    def _limit_for(self, lane: Lane, scope: dict[str, Any]) -> asyncio.Semaphore | None:
        link = _link_of(scope)
        if not (link and scope["method"] in ("GET", "HEAD") and lane in _READS_PER_LINK):
            return None
        return self._turns.setdefault((lane, link), asyncio.Semaphore(_READS_PER_LINK[lane]))

    def _lane_for(self, scope: dict[str, Any], length: int) -> Lane:
        if length > MAX_IMPORT:  # Its refusal need not wait for an import.
            return Lane.PLAY
        return self._site.lane_for(scope["method"], scope["path"])

    def _call_app(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if self.is_stopping:
            start("503 Service Unavailable", [("Content-Length", "0")])
            return []
        exchange: _Exchange = environ["asgi.scope"][_EXCHANGE]
        exchange.body.seek(0)
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        environ |= {"wsgi.input": exchange.body, "CONTENT_LENGTH": str(exchange.length)}
        environ["wsgi.errors"] = sys.stderr  # Flask logs there, and a2wsgi gives standard output.
        if self._streams.has_room and environ["REQUEST_METHOD"] == "GET":
            environ[KEEP_OPEN] = exchange.keep_open
        reply = self._site.app(environ, start)
        try:
            return [b"".join(reply)]
        finally:
            if close := getattr(reply, "close", None):
                close()


def _link_of(scope: dict[str, Any]) -> object:
    """A page has its key in its path, as /g/KEY/…, and the API has it in a header."""
    _, first, second, *_ = f"{scope['path']}//".split("/")
    return second if first == "g" else dict(scope["headers"]).get(b"authorization")


async def _take(receive: Receive, body: IO[bytes]) -> int | None:
    """The body's length, or None if its sender has gone."""
    length = 0
    while length <= _MOST_READ:
        message = await receive()
        if message["type"] != "http.request":
            return None
        length += len(message["body"])
        if length <= MAX_IMPORT:
            body.write(message["body"])
        if not message.get("more_body"):
            break
    return length
