"""The ASGI app: it runs each request in a thread pool, and hands event streams to `Streams`.

The request body is read before a worker thread is used, and the thread is free again before the
reply is sent, so a slow phone holds up nobody.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, nullcontext
from tempfile import SpooledTemporaryFile
from typing import IO
from weakref import WeakValueDictionary
from wsgiref.types import WSGIEnvironment

from werkzeug.exceptions import ServiceUnavailable

from scorepad.core.limits import MAX_IMPORT
from scorepad.hosting.server.asgi import Message, Receive, Scope, Send, call_wsgi, environ_for
from scorepad.hosting.server.connections import Connections
from scorepad.hosting.server.site import KEEP_OPEN, Site, ThreadPool, Topic, Version
from scorepad.hosting.server.streams import Streams

# One import at a time, since each may take hundreds of megabytes.
THREADS = {
    ThreadPool.PLAY: 8,
    ThreadPool.STREAMS: 2,
    ThreadPool.HISTORY: 2,
    ThreadPool.REPORTS: 2,
    ThreadPool.IMPORTS: 1,
}
# The most threads that one link's reads may hold. The rest wait outside the pool's queue, so that
# saves and other groups don't wait behind them.
_READS_PER_LINK = {ThreadPool.PLAY: 3, ThreadPool.HISTORY: 1, ThreadPool.REPORTS: 1}
_HEAD_START = 0.02  # Seconds. Most requests take a few milliseconds.
_IN_MEMORY = 256 * 1024
# A body over the app's limit is still read this far, and dropped. A client that is cut off while it
# sends would not see the error.
_MOST_READ = 2 * MAX_IMPORT


class Gateway:
    def __init__(self, site: Site, streams: Streams, connections: Connections) -> None:
        self._site, self._streams, self._connections = site, streams, connections
        self._executors = {
            pool: ThreadPoolExecutor(size, pool.name) for pool, size in THREADS.items()
        }
        self._start_locks = {pool: asyncio.Lock() for pool in THREADS}
        self._limits: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()
        self.is_stopping = False  # Once set, requests that still wait for a thread are refused.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if following := await self._answer(scope, receive, send):
            with self._connections.answering(scope):
                await self._streams.hold(*following, receive, send)

    async def _answer(
        self, scope: Scope, receive: Receive, send: Send
    ) -> tuple[Topic, Version] | None:
        """Send the app's reply. If the view opens a stream, return its topic and version."""
        following: list[tuple[Topic, Version]] = []
        with SpooledTemporaryFile(_IN_MEMORY) as body:
            if (length := await _read_body(scope, receive, body)) is None:
                return None
            environ = environ_for(scope, body, length)
            if self._streams.has_room and scope["method"] == "GET":
                environ[KEEP_OPEN] = lambda topic, version: following.append((topic, version))
            pool = self._pool_for(scope, length)
            with self._connections.answering(scope):
                async with self._limit_for(pool, environ):
                    headers, content = await self._run(pool, environ)
        await send(headers)
        await send(content | {"more_body": bool(following)})
        return following[0] if following else None

    async def _run(self, pool: ThreadPool, environ: WSGIEnvironment) -> tuple[Message, Message]:
        """Run a request once the one before it in its pool has ended, or has had a head start.

        Threads that run side by side pass the GIL back and forth, which doubles their work.
        """
        loop = asyncio.get_running_loop()
        async with self._start_locks[pool]:
            reply = loop.run_in_executor(self._executors[pool], self._call_app, environ)
            await asyncio.wait([reply], timeout=_HEAD_START)
        return await reply

    def _pool_for(self, scope: Scope, length: int) -> ThreadPool:
        if length > MAX_IMPORT:  # It will be refused, so don't queue it behind an import.
            return ThreadPool.PLAY
        return self._site.pool_for(scope["method"], scope["path"])

    def _limit_for(
        self, pool: ThreadPool, environ: WSGIEnvironment
    ) -> AbstractAsyncContextManager[None]:
        link = _link_of(environ)
        if not (link and environ["REQUEST_METHOD"] in ("GET", "HEAD") and pool in _READS_PER_LINK):
            return nullcontext()
        return self._limits.setdefault((pool, link), asyncio.Semaphore(_READS_PER_LINK[pool]))

    def _call_app(self, environ: WSGIEnvironment) -> tuple[Message, Message]:
        return call_wsgi(ServiceUnavailable() if self.is_stopping else self._site.app, environ)


def _link_of(environ: WSGIEnvironment) -> str | None:
    """Return the request's key: from the path /g/KEY/… for a page, or from the API's header."""
    _, first, second, *_ = f"{environ['PATH_INFO']}//".split("/")
    return second if first == "g" else environ.get("HTTP_AUTHORIZATION")


async def _read_body(scope: Scope, receive: Receive, body: IO[bytes]) -> int | None:
    """Fill `body`, and return the length that was sent, or None if the client has gone."""
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    if declared > _MOST_READ:
        return declared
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
    body.seek(0)
    return length
