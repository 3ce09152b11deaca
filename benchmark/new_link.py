"""Replacing the link to keep score while three tables save deals with it."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event
from typing import NamedTuple
from urllib.parse import urlencode

from benchmark.site import DEAL, FORM, Phone, Site
from scorepad.storage.models import new_secret

_TRIALS, _TABLES = 15, 3
_MOST_DEALS = 500
_PATIENCE = 60  # Seconds.


class Trials(NamedTuple):
    failed: int  # Requests that got a 5xx. The old link is meant to be refused.
    slowest_replacement: float
    slowest_save: float

    def summary(self) -> str:
        return (
            f"Replacing the link {_TRIALS} times while {_TABLES} tables save: "
            f"{self.failed} failed; the slowest took {self.slowest_replacement:.2f} s, "
            f"and the slowest save {self.slowest_save:.2f} s."
        )


class _Answer(NamedTuple):
    status: int
    seconds: float


def replace_link_beside_saves(site: Site) -> Trials:
    replacements: list[_Answer] = []
    saves: list[_Answer] = []
    host = Phone(site)
    for _ in range(_TRIALS):
        all_saving, stop = Barrier(_TABLES + 1, timeout=_PATIENCE), Event()
        with ThreadPoolExecutor(_TABLES) as pool:
            tables = [pool.submit(_save, host.twin(), all_saving, stop) for _ in range(_TABLES)]
            try:
                all_saving.wait()
                replacements.append(_replace_link(host))
            finally:
                stop.set()
        saves += [answer for table in tables for answer in table.result()]
    return Trials(
        failed=sum(answer.status >= 500 for answer in (*replacements, *saves)),
        slowest_replacement=max(answer.seconds for answer in replacements),
        slowest_save=max(answer.seconds for answer in saves),
    )


def _save(table: Phone, all_saving: Barrier, stop: Event) -> list[_Answer]:
    """Save one deal after another, until `stop` is set or a save is refused."""
    match, deal = table.new_match(deals=0), json.dumps(DEAL).encode()
    answers: list[_Answer] = []
    all_saving.wait()
    for number in range(1, _MOST_DEALS):
        began = time.perf_counter()
        status, _ = table.ask(f"PUT /api/v1/matches/{match}/deals/{number}", deal, table.authorised)
        answers.append(_Answer(status, time.perf_counter() - began))
        if stop.is_set() or status != 201:
            break
    return answers


def _replace_link(host: Phone) -> _Answer:
    """Replace the link to keep score, and switch the host's phone to the new one."""
    form = urlencode({"csrf_token": host.csrf, "form_token": new_secret(), "link": "score"})
    began = time.perf_counter()
    host.connection.request("POST", f"{host.home}share/replace", form, host.headers | FORM)
    reply = host.connection.getresponse()
    reply.read()
    if reply.status == 303:
        host.use_key(reply.headers["Location"].split("/")[2])
    elif reply.status < 500:
        raise RuntimeError(f"Replacing the link gave {reply.status}")
    return _Answer(reply.status, time.perf_counter() - began)
