"""The slowest answers to "What can my card take?". Run it as `python -m benchmark.captures`."""

import time
from functools import cache
from random import Random
from statistics import median
from urllib.parse import urlencode

import click

from benchmark.site import Phone, running_site
from scorepad.games.kasino.captures import HIGH_CASINOS, MOST_ON_THE_TABLE, RANKS, Capturing

Table = tuple[str, ...]

_RULES = Capturing({"A": (14, 1), **HIGH_CASINOS}, decks=3)  # No table has too many of a rank.
_CARDS = ("Q", "K", "A", "2S", "10D")  # Lower cards have fewer ways to add up.
_CLIMBS, _STEPS, _VIEWS = 20, 300, 20
_TARGET = 0.2


@cache
def _size(card: str, table: Table) -> tuple[int, int]:
    """Return the numbers of cards and of captures in the answer. Drawing them takes the time."""
    captures = [capture for play in _RULES.plays(card, table) for capture in play.captures]
    return sum(len(group) for capture in captures for group in capture.groups), len(captures)


def _hardest_table(card: str, chance: Random) -> Table:
    """Change one card at a time, and keep each change that doesn't shorten the answer."""
    table = tuple(sorted(chance.sample(RANKS * 4, MOST_ON_THE_TABLE)))
    for _ in range(_STEPS):
        changed = tuple(sorted([*chance.sample(table, len(table) - 1), chance.choice(RANKS)]))
        if _size(card, changed) >= _size(card, table):
            table = changed
    return table


def _seconds(phone: Phone, path: str) -> float:
    started = time.perf_counter()
    phone.send(f"GET {path}", 200)
    return time.perf_counter() - started


@click.command()
def main() -> None:
    """Look for the tables with the longest answers, and time their pages on loopback."""
    chance, slowest = Random(0), 0.0
    with running_site(10) as site:
        phone = Phone(site)
        page = f"{phone.home}rules/sheet/mulle/captures?variant=glimne"
        _seconds(phone, page)  # The first request compiles the template.
        for card in _CARDS:
            tables = [_hardest_table(card, chance) for _ in range(_CLIMBS)]
            (_, captures), table = max((_size(card, each), each) for each in tables)
            query = urlencode({"card": card, "table": table}, doseq=True)
            taken = [_seconds(phone, f"{page}&{query}") for _ in range(_VIEWS)]
            slowest = max(slowest, *taken)
            click.echo(
                f"{card:3} on {' '.join(table)}: {captures} captures, "
                f"median {median(taken):.3f} s, slowest {max(taken):.3f} s"
            )
    raise SystemExit(slowest > _TARGET)


if __name__ == "__main__":
    main()
