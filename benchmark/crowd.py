"""Many phones watching their tables, as static/js/live.js does, while deals are saved."""

import asyncio
import gzip
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import cycle, islice
from math import inf
from random import Random

from benchmark.site import FORM, Phone, Site

PHONES_AT_A_TABLE = 4  # One keeps the score.
SAVES_A_SECOND = 10
_POLL_EVERY = 1
_SETTLING = 5  # Seconds before the first save and after the last.
_DEALS_AT_START = 6


@dataclass
class Table:
    url: str
    view_url: str
    saved_at: list[float] = field(default_factory=list)  # When each save was sent.


class Line:
    """One open connection. A light client leaves the processor to the server."""

    def __init__(self, streams: tuple[asyncio.StreamReader, asyncio.StreamWriter]) -> None:
        self.reader, self.writer = streams

    async def send(
        self, request: str, headers: Mapping[str, str], body: bytes = b""
    ) -> tuple[int, bytes]:
        fields = {"Host": "127.0.0.1", "Content-Length": len(body), **headers}
        head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        self.writer.write(f"{request} HTTP/1.1\r\n{head}\r\n".encode() + body)
        reply = await self.reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"Content-Length: (\d+)", reply)
        content = await self.reader.readexactly(int(length[1])) if length else b""
        return int(reply[9:12]), content


class Crowd:
    def __init__(self, site: Site, phones: int, seconds: int) -> None:
        self.site, self.phone, self.seconds = site, Phone(site), seconds
        watching = self.phone.view_home()
        self.tables = [
            Table(f"{self.phone.home}matches/{match}", f"{watching}matches/{match}")
            for match in map(
                self.phone.new_match, [_DEALS_AT_START] * (phones // PHONES_AT_A_TABLE)
            )
        ]
        self.errors = 0
        self.delays: list[float] = []  # From sending a save until a phone has the page with it.

    async def play(self) -> None:
        chance, saves = Random(1), self.seconds * SAVES_A_SECOND
        ends = time.monotonic() + self.seconds + 2 * _SETTLING
        watching = (
            self._watch(table, url, chance.uniform(0, _SETTLING / 2), ends)
            for table in self.tables
            for url in (table.url, *[table.view_url] * (PHONES_AT_A_TABLE - 1))
        )
        saving = (
            self._save(table, _SETTLING + count / SAVES_A_SECOND)
            for count, table in enumerate(islice(cycle(self.tables), saves))
        )
        async with asyncio.timeout(self.seconds + 120):
            outcomes = await asyncio.gather(*watching, *saving, return_exceptions=True)
        self.errors += sum(outcome is not None for outcome in outcomes)
        self.delays += [inf] * (saves * PHONES_AT_A_TABLE - len(self.delays))  # Never seen.

    async def _connect(self, after: float) -> Line:
        await asyncio.sleep(after)
        return Line(await asyncio.open_connection("127.0.0.1", self.site.port))

    async def _save(self, table: Table, after: float) -> None:
        line = await self._connect(after)
        table.saved_at.append(time.monotonic())
        request = f"POST {table.url}/deals/{_DEALS_AT_START + len(table.saved_at)}"
        status, _ = await line.send(request, self.phone.headers | FORM, self.phone.deal_form())
        self.errors += status != 303
        line.writer.close()

    async def _watch(self, table: Table, url: str, after: float, ends: float) -> None:
        line, version = await self._connect(after), 1
        while time.monotonic() < ends:
            _, current = await line.send(f"GET {url}/version", self.phone.headers)
            if int(current) != version:
                _, page = await line.send(f"GET {url}", self.phone.headers)
                shown = int(re.findall(rb'data-version="(\d+)"', gzip.decompress(page))[0])
                news = table.saved_at[version - 1 : shown - 1]
                self.delays += [time.monotonic() - saved_at for saved_at in news]
                version = shown
            await asyncio.sleep(_POLL_EVERY)
        line.writer.close()
