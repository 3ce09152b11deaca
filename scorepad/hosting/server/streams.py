"""The open event streams. They use no thread, and a change wakes only those that follow it."""

import asyncio
import json
import logging
import time
from collections import defaultdict
from collections.abc import Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle

from scorepad.hosting.server.asgi import Receive, Send
from scorepad.hosting.server.site import ChangeEvent, Site, Topic, Version

HEARTBEAT = 10  # Seconds. static/js/web/stream.js counts on it.
_TURNS = 100  # Heartbeats go out in this many batches, since updates wait behind a batch.
_CHECK_EVERY = 2  # Seconds between checks for changes that sent no change event.
_REST_PER_CHECK = 30  # After a check, rest this many times as long as it took.
_KEEP_ALIVE = b":\n\n"
_ANY_MATCH = 0  # Stands for every match in a group. No real match has this id.


def event(version: Version) -> bytes:
    content = {"version": version.number} | ({"mark": version.mark} if version.mark else {})
    return f"data: {json.dumps(content)}\n\n".encode()


class Stream:
    """One open reply. Only the latest event is kept, so nothing piles up for a slow reader."""

    __slots__ = ("_next", "_send", "_sending", "version")

    def __init__(self, send: Send, version: Version) -> None:
        self._send, self.version = send, version
        self._next: bytes | None = None
        self._sending: asyncio.Task[None] | None = None

    def put(self, content: bytes) -> None:
        """Send this next. Empty bytes close the stream."""
        if self._next is None or (self._next != b"" and content != _KEEP_ALIVE):
            self._next = content
        self._sending = self._sending or asyncio.create_task(self._flush())

    async def _flush(self) -> None:
        while (content := self._next) is not None:
            self._next = None if content else content
            await self._send(
                {"type": "http.response.body", "body": content, "more_body": bool(content)}
            )
            if not content:
                return
        self._sending = None


class Streams:
    def __init__(self, site: Site, most: int) -> None:
        self._site, self._most, self._count = site, most, 0
        self._open: dict[Topic, set[Stream]] = {}
        self._topics_by_event: defaultdict[ChangeEvent, set[Topic]] = defaultdict(set)
        self._to_read: set[Topic] = set()
        self._has_work, self._wants_check = asyncio.Event(), asyncio.Event()
        self._readers = ThreadPoolExecutor(2, "versions")
        self._is_failing = False

    @property
    def has_room(self) -> bool:
        return self._count < self._most

    async def hold(self, topic: Topic, version: Version, receive: Receive, send: Send) -> None:
        """Keep a reply open until either side ends it. The view has already sent `version`."""
        stream = Stream(send, version)
        if not self.has_room:
            stream.put(b"")
        self._count += 1
        self._open.setdefault(topic, set()).add(stream)
        for change in _events_about(topic):
            self._topics_by_event[change].add(topic)
        self._read_again([topic])  # It may have changed since the view read it.
        try:
            while (await receive())["type"] != "http.disconnect":
                pass
        finally:
            self._count -= 1
            self._forget(topic, stream)

    def _forget(self, topic: Topic, stream: Stream) -> None:
        self._open[topic].remove(stream)
        if not self._open[topic]:
            del self._open[topic]
            for change in _events_about(topic):
                self._topics_by_event[change].remove(topic)
                if not self._topics_by_event[change]:
                    del self._topics_by_event[change]

    def end_all(self) -> None:
        self._most = 0
        for streams in self._open.values():
            for stream in streams:
                stream.put(b"")

    async def run(self) -> None:
        loop = asyncio.get_running_loop()

        def listener(change: ChangeEvent) -> None:
            loop.call_soon_threadsafe(self._on_change, change)

        with self._readers, self._site.subscribe(listener):
            await asyncio.gather(self._push(), self._check(), self._send_heartbeats())

    def _on_change(self, change: ChangeEvent) -> None:
        if change.group_id is None:
            self._wants_check.set()
        self._read_again(self._topics_by_event.get(change, ()))
        self._read_again(self._topics_by_event.get(ChangeEvent(change.group_id, _ANY_MATCH), ()))

    def _read_again(self, topics: Collection[Topic]) -> None:
        if topics:
            self._to_read.update(topics)
            self._has_work.set()

    async def _push(self) -> None:
        """Read and send new versions. Only this task does, so they are sent in order."""
        while await self._has_work.wait():
            self._has_work.clear()
            # Note the streams now: one that opens during the read may have a later version already.
            asked = {topic: set(self._open.get(topic, ())) for topic in self._to_read}
            self._to_read.clear()
            if (versions := await self._read(asked)) is None:
                continue
            for topic, streams in asked.items():
                for stream in streams & self._open.get(topic, set()):
                    if topic not in versions:
                        stream.put(b"")
                    elif stream.version != versions[topic]:
                        stream.version = versions[topic]
                        stream.put(event(stream.version))

    async def _check(self) -> None:
        """Look now and then for changes that sent no event, such as another process's."""
        while True:
            started, topics = time.monotonic(), list(self._open)
            self._wants_check.clear()
            if topics and (versions := await self._read(topics)) is not None:
                self._read_again([each for each in topics if self._is_behind(each, versions)])
            await asyncio.sleep(min((time.monotonic() - started) * _REST_PER_CHECK, HEARTBEAT))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wants_check.wait(), _CHECK_EVERY)

    def _is_behind(self, topic: Topic, versions: Mapping[Topic, Version]) -> bool:
        return any(stream.version != versions.get(topic) for stream in self._open.get(topic, ()))

    async def _read(self, topics: Collection[Topic]) -> Mapping[Topic, Version] | None:
        """Read the topics' versions, or return None if the database fails.

        The streams then stay open, and the next check catches up.
        """
        loop = asyncio.get_running_loop()
        try:
            versions = await loop.run_in_executor(self._readers, self._site.versions_of, topics)
        except Exception as error:
            if not self._is_failing:
                logging.getLogger("scorepad").error("Streams can't read versions: %s", error)
            self._is_failing = True
            return None
        self._is_failing = False
        return versions

    async def _send_heartbeats(self) -> None:
        """Send each stream a heartbeat every HEARTBEAT seconds, spread evenly over that time.

        A page gets its version again, since a browser hides comment lines from scripts.
        """
        due = time.monotonic()
        for turn in cycle(range(_TURNS)):
            # A busy server catches up, but by one round at most, as after the machine has slept.
            due = max(due + HEARTBEAT / _TURNS, time.monotonic() - HEARTBEAT)
            await asyncio.sleep(due - time.monotonic())
            for topic, streams in self._open.items():
                if (topic.match_id or topic.group_id) % _TURNS == turn:
                    for stream in streams:
                        stream.put(event(stream.version) if topic.is_for_a_page else _KEEP_ALIVE)


def _events_about(topic: Topic) -> tuple[ChangeEvent, ChangeEvent]:
    return ChangeEvent(topic.group_id), ChangeEvent(topic.group_id, topic.match_id or _ANY_MATCH)
