"""Club nights: drawing a round, and following it. Run it as `python -m benchmark.draws`."""

import json
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from statistics import median

import click

from benchmark.site import Phone, running_site

_WEEKS = 40
_TIMED_WEEKS = 5
_VIEWS = 30
_FIRST_NIGHT = date(2025, 1, 2)


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _draw(phone: Phone, game: str, players: int, sides: int, team_size: int, week: int) -> None:
    asked = {
        "game": game,
        "players": [f"Member {number}" for number in range(players)],
        "sides": sides,
        "team_size": team_size,
        "played_on": str(_FIRST_NIGHT + timedelta(weeks=week)),
    }
    phone.send("POST /api/v1/draws", 201, json.dumps(asked).encode(), phone.authorised)


def report_draws(database_url: str) -> None:
    """Time a season of weekly draws. The last ones have the most earlier pairings to avoid."""
    for players in (40, 200):
        for game, sides, team_size in (("canasta", 2, 2), ("thirty_one", 5, 1)):
            with running_site(10, database_url) as site:
                draw = partial(_draw, Phone(site), game, players, sides, team_size)
                taken = [_seconds(partial(draw, week)) for week in range(_WEEKS)]
            click.echo(
                f"a draw of {players:3}, {sides} sides of {team_size}: the first {taken[0]:.2f} s, "
                f"the last {_TIMED_WEEKS} {median(taken[-_TIMED_WEEKS:]):.2f} s, "
                f"the slowest {max(taken):.2f} s"
            )


def report_following(database_url: str) -> None:
    for matches in (1_000, 10_000):
        with running_site(matches, database_url) as site:
            phone = Phone(site)
            _draw(phone, "canasta", 40, 2, 2, week=0)
            paths = {
                "bare route": "/bare/",
                "group's poll": f"{phone.home}version",
                "night's page, 10 tables": f"{phone.home}night?day={_FIRST_NIGHT}",
                "who came": f"{phone.home}draws/new",
            }
            for name, path in paths.items():
                view = partial(phone.send, f"GET {path}", 200)
                taken = median(_seconds(view) for _ in range(_VIEWS))
                click.echo(f"{name}, {matches:,} matches: {taken * 1000:.2f} ms")


@click.command()
@click.option("--database-url", default="", help="An empty PostgreSQL database to use.")
def main(database_url: str) -> None:
    """Measure club nights under throwaway servers on loopback."""
    report_draws(database_url)
    report_following(database_url)


if __name__ == "__main__":
    main()
