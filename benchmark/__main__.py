import asyncio
from pathlib import Path

import click

from benchmark import heavy, starting
from benchmark.crowd import Crowd
from benchmark.release import THIS_RELEASE, Release
from benchmark.site import running_site
from benchmark.timings import BARE, medians

_SMALL, _LARGE = 1_000, 10_000


@click.command()
@click.option("--only", type=click.Choice(["timings", "start", "crowd", "heavy"]))
@click.option("--phones", default=500, show_default=True, type=click.IntRange(4, 12_000))
@click.option("--seconds", default=30, show_default=True, type=click.IntRange(1, 600))
@click.option("--saves", default=10, type=click.IntRange(1, 200), help="A second, in the crowd.")
@click.option("--polling", is_flag=True, help="Give the crowd no streams.")
@click.option(
    "--matches",
    default=_LARGE,
    show_default=True,
    type=click.IntRange(100, 30_000),
    help="In the group that does the heavy work.",
)
@click.option("--restores-last", is_flag=True, help="In the heavy work, where they come first.")
@click.option("--database-url", default="", help="An empty PostgreSQL database to use.")
@click.option(
    "--clone",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Measure another release, in all but the timings: a clone with its own .venv.",
)
@click.option("--side-by-side", is_flag=True, help="Measure the clone, and then this release.")
def main(
    *,
    only: str | None,
    phones: int,
    seconds: int,
    saves: int,
    polling: bool,
    matches: int,
    restores_last: bool,
    database_url: str,
    clone: Path | None,
    side_by_side: bool,
) -> None:
    """Measure Scorepad under throwaway servers on loopback."""
    if side_by_side and (database_url or not clone):
        raise click.UsageError("--side-by-side needs --clone, and can't share a --database-url.")
    if only in (None, "timings"):
        _report_timings(database_url)
    releases = [Release.in_clone(clone)] if clone else []
    if side_by_side or not clone:
        releases.append(THIS_RELEASE)
    if only in (None, "start"):
        click.echo("\n".join(starting.summaries(releases, database_url)))
    for release in releases:
        if only in (None, "crowd"):
            with running_site(_SMALL, database_url, release, polling=polling) as site:
                crowd = Crowd(site, phones, seconds, saves)
                asyncio.run(crowd.play())
                click.echo(f"{release.folder}: {crowd.summary()}")
        if only in (None, "heavy"):
            with running_site(matches, database_url, release) as site:
                for summary in heavy.summaries(site, restores_last=restores_last):
                    click.echo(f"{release.folder}: {summary}")


def _report_timings(database_url: str) -> None:
    with running_site(_SMALL, database_url) as one, running_site(_LARGE, database_url) as other:
        small, large = medians(one, other)
    click.echo(f"{'':22}{f'{_SMALL:,} matches':>24}{f'{_LARGE:,} matches':>30}")
    for name, seconds in small.items():
        click.echo(
            f"{name:22}{seconds * 1000:9.2f} ms {seconds / small[BARE]:6.1f}× bare"
            f"{large[name] * 1000:12.2f} ms {large[name] / seconds:5.2f}× its own"
        )


main()
