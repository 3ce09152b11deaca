"""The time from `scorepad serve` until a match's first page has been served."""

import re
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from statistics import median
from tempfile import TemporaryDirectory

from benchmark.history import add_history
from benchmark.release import Release
from benchmark.site import Phone, serving, throwaway_environment

_MATCHES = 1_000
_STARTS = 5


def summaries(releases: Sequence[Release], database_url: str) -> Iterator[str]:
    """Time the starts. The releases take turns, since the machine's speed varies."""
    with ExitStack() as stack:
        starts = [stack.enter_context(_prepared(each, database_url)) for each in releases]
        rounds = [[start() for start in starts] for _ in range(1 + _STARTS)]
    for release, (first, *later) in zip(releases, zip(*rounds, strict=True), strict=True):
        yield (
            f"{release.folder}: from the command until a match's page, {first:.2f} s the first "
            f"time, and then {median(later):.2f} s (the median of {_STARTS})."
        )


@contextmanager
def _prepared(release: Release, database_url: str) -> Iterator[Callable[[], float]]:
    with throwaway_environment(database_url) as environment, TemporaryDirectory() as empty:
        key = add_history(release, environment, _MATCHES)
        with serving(key, environment, release) as site:
            phone = Phone(site)
            page = f"{phone.home}matches/{phone.new_match(deals=6)}"
        environment["TMPDIR"] = empty  # The first start finds no compiled templates.
        yield partial(_seconds, release, environment, page)


def _seconds(release: Release, environment: Mapping[str, str], page: str) -> float:
    began, serve = time.monotonic(), ("scorepad", "serve", "--port", "0")
    with release.start(*serve, environment=environment, stdout=subprocess.PIPE) as server:
        try:
            port = int(re.findall(r":(\d+)/", next(iter(server.stdout or ())))[0])
            with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                connection.request("GET", page, headers={"Accept-Language": "nb"})
                if b"data-version" not in connection.getresponse().read():
                    raise RuntimeError("The server did not answer with the match's page.")
            return time.monotonic() - began
        finally:
            server.terminate()
            server.communicate()
