"""The server under load: a crowd of phones, and heavy work beside play."""

import asyncio
from pathlib import Path

import click

from benchmark import heavy
from benchmark.crowd import Crowd
from benchmark.site import running_site

_SMALL = 1_000


def report_crowd(
    database_url: str, phones: int, seconds: int, clone: Path | None, *, polling: bool
) -> None:
    with running_site(_SMALL, database_url, clone, polling=polling) as site:
        crowd = Crowd(site, phones, seconds)
        asyncio.run(crowd.play())
        click.echo(crowd.summary())


def report_heavy(database_url: str, matches: int, clone: Path | None) -> None:
    with running_site(matches, database_url, clone) as site:
        for summary in heavy.summaries(site):
            click.echo(summary)
