"""Many phones watching their tables, as static/js/matches/live.js does, while deals are saved."""

import asyncio
import gc
import gzip
import re
import time
from collections.abc import AsyncIterator, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import cycle, islice
from math import inf
from random import Random

from benchmark.site import FORM, Phone, Site
from scorepad.hosting.server.connections import room_for_connections

PHONES_AT_A_TABLE = 4  # One keeps the score.
_POLL_EVERY = 1
_OWN_CHANGE = 1  # Seconds that a phone waits for its own save's reply, as in stream.js.
_FROM_THE_QUEUE = {"Scorepad-Queue": "0"}  # The reply is then the new page.
_ARRIVALS_A_SECOND = 250
_MOST_ARRIVING = 300  # Seconds.
_SETTLING = 5  # Seconds after the last arrival, and after the last save.
_IDLING = 10  # Seconds, with no saves.
_DEALS_AT_START = 6


@dataclass
class Screen:
    """What one phone shows."""

    url: str
    version: int = 1
    own_save: asyncio.Task[None] | None = None


@dataclass
class Table:
    scorer: Screen
    watchers: list[Screen]
    forms: Iterator[tuple[str, bytes]]
    saved_at: list[float] = field(default_factory=list)  # When each save was sent.


class Client:
    """A minimal HTTP client on one connection. It leaves nearly all of the CPU to the server."""

    def __init__(self, streams: tuple[asyncio.StreamReader, asyncio.StreamWriter]) -> None:
        self.reader, self.writer = streams

    async def send(
        self, request: str, headers: Mapping[str, str], body: bytes = b""
    ) -> tuple[int, bytes | None]:
        """Return the status and the body. For a stream the body is None, and is left unread."""
        fields = {"Host": "127.0.0.1", "Content-Length": len(body), **headers}
        head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        self.writer.write(f"{request} HTTP/1.1\r\n{head}\r\n".encode() + body)
        reply = await self.reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"Content-Length: (\d+)", reply, re.IGNORECASE)
        content = await self.reader.readexactly(int(length[1])) if length else None
        return int(reply[9:12]), content


class Crowd:
    def __init__(self, site: Site, phones: int, seconds: int, saves_a_second: int) -> None:
        room_for_connections(2 * phones)
        self.site, self.phone, self.seconds = site, Phone(site), seconds
        self.saves_a_second = saves_a_second
        watching = self.phone.view_home()
        self.tables = [
            Table(
                Screen(f"{self.phone.home}matches/{match}"),
                [Screen(f"{watching}matches/{match}") for _ in range(PHONES_AT_A_TABLE - 1)],
                self.phone.deal_forms(match),
            )
            for match in map(
                self.phone.new_match, [_DEALS_AT_START] * (phones // PHONES_AT_A_TABLE)
            )
        ]
        for screen in (self.tables[0].scorer, self.tables[0].watchers[0]):
            self.phone.send(f"GET {screen.url}", 200)  # A real watcher opens the page first.
        self.errors = self.streams = self.arrived = 0
        self.arriving = 0.0  # Seconds, until the last phone was answered.
        self.idle_cpu = 0.0  # The server's share of a core.
        self.cpu_per_save = 0.0  # The server's seconds, with the updates that follow.
        self.delays: list[float] = []  # From sending a save until a phone has the page with it.

    async def play(self) -> None:
        gc.disable()  # The client's own pauses would count as the server's delays.
        chance, arriving = Random(1), len(self.tables) * PHONES_AT_A_TABLE / _ARRIVALS_A_SECOND
        watching = [
            asyncio.create_task(self._watch(table, screen, chance.uniform(0, arriving)))
            for table in self.tables
            for screen in (table.scorer, *table.watchers)
        ]
        # Wait until every phone is connected, so that a backlog isn't measured as idle load.
        began = time.monotonic()
        while self.arrived < len(watching) and self.arriving < _MOST_ARRIVING:
            await asyncio.sleep(0.1)
            self.arriving = time.monotonic() - began
        await asyncio.sleep(_SETTLING)
        before = self.site.cpu_seconds()
        await asyncio.sleep(_IDLING)
        self.idle_cpu = (self.site.cpu_seconds() - before) / _IDLING

        before = self.site.cpu_seconds()
        saves = self.seconds * self.saves_a_second
        saving = [
            asyncio.create_task(self._save(table, count / self.saves_a_second))
            for count, table in enumerate(islice(cycle(self.tables), saves))
        ]
        await asyncio.sleep(self.seconds + _SETTLING)
        self.cpu_per_save = (self.site.cpu_seconds() - before) / saves
        self.errors += sum(each.done() and bool(each.exception()) for each in watching)
        self.errors += sum(not each.done() or bool(each.exception()) for each in saving)
        self.delays += [inf] * (saves * PHONES_AT_A_TABLE - len(self.delays))  # Never seen.
        for each in (*watching, *saving):
            each.cancel()
        await asyncio.wait([*watching, *saving])
        gc.enable()

    def summary(self) -> str:
        delays = sorted(self.delays)
        return (
            f"{len(self.tables) * PHONES_AT_A_TABLE:,} phones, {self.streams:,} on streams, "
            f"in after {self.arriving:.0f} s: "
            f"{self.idle_cpu:.1%} of a core when idle. "
            f"{self.saves_a_second} saves a second for {self.seconds} s: "
            f"{self.cpu_per_save * 1000:.0f} ms of CPU for each, {self.errors} errors, "
            f"half of {len(delays):,} updates within {delays[len(delays) // 2]:.3f} s and "
            f"99% within {delays[len(delays) * 99 // 100]:.3f} s. "
            f"At most {self.site.peak_megabytes():.0f} MB."
        )

    async def _connect(self) -> Client:
        return Client(await asyncio.open_connection("127.0.0.1", self.site.port))

    async def _save(self, table: Table, after: float) -> None:
        await asyncio.sleep(after)
        table.saved_at.append(time.monotonic())
        table.scorer.own_save = asyncio.current_task()
        request, form = next(table.forms)
        client = await self._connect()
        status, page = await client.send(request, self.phone.headers | FORM | _FROM_THE_QUEUE, form)
        client.writer.close()
        self.errors += status != 200
        self._show(table, table.scorer, page)

    async def _watch(self, table: Table, screen: Screen, after: float) -> None:
        await asyncio.sleep(after)
        client, url = await self._connect(), screen.url
        _, content = await client.send(f"GET {url}/events", self.phone.headers)
        has_stream = content is None
        self.arrived += 1
        self.streams += has_stream
        for_pages = None if has_stream else client
        async for version in (
            _streamed_versions(client) if has_stream else self._polled_versions(client, url)
        ):
            if screen.own_save:
                await asyncio.wait([screen.own_save], timeout=_OWN_CHANGE)
            if version > screen.version:
                for_pages = for_pages or await self._connect()
                _, page = await for_pages.send(f"GET {url}", self.phone.headers)
                self._show(table, screen, page)

    def _show(self, table: Table, screen: Screen, page: bytes | None) -> None:
        """Note the delay of each save that this page is the first to bring to the phone."""
        version = int(re.findall(rb'data-version="(\d+)"', gzip.decompress(page or b""))[0])
        saves = table.saved_at[screen.version - 1 : version - 1]
        self.delays += [time.monotonic() - saved_at for saved_at in saves]
        screen.version = max(screen.version, version)

    async def _polled_versions(self, client: Client, url: str) -> AsyncIterator[int]:
        while True:
            _, version = await client.send(f"GET {url}/version", self.phone.headers)
            yield int(version or b"")
            await asyncio.sleep(_POLL_EVERY)


async def _streamed_versions(client: Client) -> AsyncIterator[int]:
    while True:
        event = await client.reader.readuntil(b"\n\n")
        yield int(re.findall(rb'"version": (\d+)', event)[0])
