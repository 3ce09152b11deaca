"""One request at a time: the median of each kind, in a small group and in a large one."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from statistics import median

from benchmark.seasons import season_pages
from benchmark.site import DEAL, FORM, Phone, Site

BARE = "bare Flask route"
_ROUNDS = 20
_MOVES = 5

Work = Iterator[tuple[str, Callable[[], object]]]


def _everyday(phone: Phone, watched: str, more_pages: dict[str, str]) -> Work:
    """Yield the everyday requests to time, by name. Setting them up is not timed."""
    page = f"{phone.home}matches/{watched}"
    for name, times, path in (
        (BARE, 30, "/bare/"),
        ("unchanged poll", 30, f"{page}/version"),
        ("match page, 12 deals", 10, page),
        ("standings", 3, f"{phone.home}standings?all=1"),
        ("standings by rating", 3, f"{phone.home}standings?rank_by=rating"),
        ("standings through time", 3, f"{phone.home}standings/history"),
        ("records", 3, f"{phone.home}records"),
        ("history", 3, f"{phone.home}history"),
        *((name, 3, path) for name, path in more_pages.items()),
    ):
        yield from [(name, partial(phone.send, f"GET {path}", 200))] * times
    days = partial(phone.send, "GET /api/v1/standings/history", 200, None, phone.authorised)
    yield from [("standings through time, API", days)] * 3
    for request, form in islice(phone.deal_forms(phone.new_match(deals=9)), 5):
        yield "saving a deal, form", partial(phone.send, request, 303, form, FORM)
    match, deal = phone.new_match(deals=9), json.dumps(DEAL).encode()
    for number in range(10, 15):
        request = f"PUT /api/v1/matches/{match}/deals/{number}"
        headers = phone.authorised | {"Idempotency-Key": str(number)}
        yield "saving a deal, API", partial(phone.send, request, 201, deal, headers)


def _export_and_import(phone: Phone) -> Work:
    uncompressed = phone.authorised | {"Accept-Encoding": "identity"}
    export = partial(phone.send, "GET /api/v1/export", 200, None, uncompressed)
    yield "export", export
    yield "import", partial(phone.send, "POST /api/v1/import", 201, export())


def medians(*sites: Site) -> list[dict[str, float]]:
    """Return each site's median seconds for each kind of request.

    The sites take turns, so that a slow moment affects them alike.
    """
    seconds: list[dict[str, list[float]]] = [defaultdict(list) for _ in sites]
    phones = [Phone(site) for site in sites]
    everyday = [
        partial(_everyday, phone, phone.new_match(deals=12), season_pages(phone))
        for phone in phones
    ]
    moving = [partial(_export_and_import, phone) for phone in phones]
    for turn in [everyday] * _ROUNDS + [moving] * _MOVES:
        for work, taken in zip(turn, seconds, strict=True):
            for name, send in work():
                started = time.perf_counter()
                send()
                taken[name].append(time.perf_counter() - started)
    return [{name: median(times) for name, times in taken.items()} for taken in seconds]
