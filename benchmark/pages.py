"""Every page of a large club: how its work grows, and how long twenty at once hold up a save."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

import click

from benchmark.club import MATCHES_PER_PLAYER, MATCHES_PER_SEASON
from benchmark.new_link import replace_link_beside_saves
from benchmark.site import DEAL, Phone, Site, serving, throwaway_environment
from scorepad.hosting.server.site import ThreadPool
from scorepad.web.thread_pools import GETS
from tests.support.postgres import Postgres

_AT_ONCE = 20
_ROUNDS = 5
_SAVE_EVERY = 0.1  # Seconds.
_LONGEST_SAVE, _MOST_GROWTH = 1.0, 11
# Streams never end, and downloads are timed with the heavy work.
_NOT_PAGES = {
    endpoint for endpoint, pool in GETS.items() if pool in (ThreadPool.STREAMS, ThreadPool.REPORTS)
} - {"standings.records"}


class Club(NamedTuple):
    site: Site
    paths: dict[str, str]  # By endpoint.

    def fetch(self, phone: Phone, endpoint: str) -> int:
        """Fetch a page and return its status. A 404 is fine, but a server error is raised."""
        key = {"Authorization": phone.authorised["Authorization"]}
        path = self.paths[endpoint]
        status, _ = phone.ask(f"GET {path}", None, key if path.startswith("/api/") else {})
        if status >= 500:
            raise RuntimeError(f"{endpoint} gave {status}")
        return status


@contextmanager
def running_club(matches: int, database_url: str) -> Iterator[Club]:
    with throwaway_environment(database_url) as environment:
        fill = [sys.executable, "-m", "benchmark.club", str(matches)]
        made = json.loads(subprocess.check_output(fill, env=environment))
        with serving(made["key"], environment) as site:
            yield Club(site, made["paths"])


def quickest(club: Club, phone: Phone, endpoint: str) -> float:
    """Return the fastest of a few fetches in seconds, since other load can only add time."""
    times = []
    for _ in range(_ROUNDS):
        began = time.perf_counter()
        club.fetch(phone, endpoint)
        times.append(time.perf_counter() - began)
    return min(times)


def slowest_save(club: Club, crowd: list[Phone], endpoint: str, table: Phone) -> float:
    """Return the slowest save in seconds, while each phone in the crowd fetches the page."""
    match, deal = table.new_match(deals=0), json.dumps(DEAL).encode()
    waits: list[float] = []
    with ThreadPoolExecutor(len(crowd)) as pool:
        fetches = [pool.submit(club.fetch, phone, endpoint) for phone in crowd]
        while not waits or wait(fetches, _SAVE_EVERY).not_done:
            save = f"PUT /api/v1/matches/{match}/deals/{len(waits) + 1}"
            began = time.perf_counter()
            table.send(save, 201, deal, table.authorised)
            waits.append(time.perf_counter() - began)
    for fetch in fetches:
        fetch.result()
    return max(waits)


def report(small: Club, large: Club, endpoints: list[str]) -> bool:
    """Print each page's figures, and return whether every page met both targets."""
    few, many = Phone(small.site), Phone(large.site)
    table = Phone(large.site.with_a_new_group())
    crowd = [many.twin() for _ in range(_AT_ONCE)]
    growths, saves = {}, {}
    click.echo(f"{'':32}{'status':>6}{'small':>11}{'large':>11}{'growth':>8}{'slowest save':>14}")
    for endpoint in endpoints:
        status = large.fetch(many, endpoint)
        before, after = quickest(small, few, endpoint), quickest(large, many, endpoint)
        growths[endpoint] = after / before
        saves[endpoint] = slowest_save(large, crowd, endpoint, table)
        click.echo(
            f"{endpoint:32}{status:6}{before * 1000:8.1f} ms{after * 1000:8.1f} ms"
            f"{growths[endpoint]:7.1f}×{saves[endpoint]:12.2f} s"
        )
    growth, save = max(growths.values()), max(saves.values())
    click.echo(f"Most growth: {growth:.1f}×, against a target of {_MOST_GROWTH}×.")
    click.echo(f"Slowest save: {save:.2f} s, against a target of {_LONGEST_SAVE:.0f} s.")
    return growth <= _MOST_GROWTH and save <= _LONGEST_SAVE


@click.command()
@click.option(
    "--matches",
    default=10_000,
    show_default=True,
    type=click.IntRange(2_500, 10_000),
    help="In the large club. The small one has a tenth of everything.",
)
@click.option("--postgres", is_flag=True, help="Use a throwaway PostgreSQL in place of SQLite.")
@click.option("--only", multiple=True, help="An endpoint, such as group.home. May be repeated.")
def main(matches: int, postgres: bool, only: tuple[str, ...]) -> None:
    """Measure every page on loopback. The exit status is 1 if a target is missed."""
    with ExitStack() as stack:
        server = stack.enter_context(Postgres()) if postgres else None
        small, large = (
            stack.enter_context(running_club(size, server.new_database() if server else ""))
            for size in (matches // 10, matches)
        )
        endpoints = [each for each in large.paths if each not in _NOT_PAGES]
        if unknown := set(only).difference(endpoints):
            raise click.BadParameter(f"No page is called {min(unknown)}.", param_hint="--only")
        click.echo(
            f"{matches:,} matches, {matches // MATCHES_PER_PLAYER} players and "
            f"{matches // MATCHES_PER_SEASON} seasons, on {'PostgreSQL' if server else 'SQLite'}."
        )
        is_met = report(small, large, list(only) or endpoints)
        trials = replace_link_beside_saves(large.site)  # Last, since it changes the club's key.
        click.echo(trials.summary())
    sys.exit(0 if is_met and not trials.failed else 1)


if __name__ == "__main__":
    main()
