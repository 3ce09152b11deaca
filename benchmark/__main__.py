from pathlib import Path

import click

from benchmark.load import report_crowd, report_heavy
from benchmark.site import running_site
from benchmark.timings import BARE, medians

_SMALL, _LARGE = 1_000, 10_000


@click.command()
@click.option("--only", type=click.Choice(["timings", "crowd", "heavy"]))
@click.option("--phones", default=500, show_default=True, type=click.IntRange(4, 12_000))
@click.option("--seconds", default=30, show_default=True, type=click.IntRange(1, 600))
@click.option("--polling", is_flag=True, help="Give the crowd no streams.")
@click.option(
    "--matches",
    default=_LARGE,
    show_default=True,
    type=click.IntRange(100, 30_000),
    help="In the group that does the heavy work.",
)
@click.option("--database-url", default="", help="An empty PostgreSQL database to use.")
@click.option(
    "--clone",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Put the crowd and the heavy work on another release: a clone with its own .venv.",
)
def main(
    only: str | None,
    phones: int,
    seconds: int,
    polling: bool,
    matches: int,
    database_url: str,
    clone: Path | None,
) -> None:
    """Measure Scorepad under throwaway servers on loopback."""
    if only in (None, "timings"):
        _report_timings(database_url)
    if only in (None, "crowd"):
        report_crowd(database_url, phones, seconds, clone, polling=polling)
    if only in (None, "heavy"):
        report_heavy(database_url, matches, clone)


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
