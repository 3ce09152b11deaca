import asyncio

import click

from benchmark.crowd import SAVES_A_SECOND, Crowd
from benchmark.site import running_site
from benchmark.timings import BARE, medians

_SMALL, _LARGE = 1_000, 10_000


@click.command()
@click.option("--only", type=click.Choice(["timings", "crowd"]))
@click.option("--phones", default=500, show_default=True, type=click.IntRange(4, 4000))
@click.option("--seconds", default=30, show_default=True, type=click.IntRange(1, 600))
@click.option("--database-url", default="", help="An empty PostgreSQL database to use.")
def main(only: str | None, phones: int, seconds: int, database_url: str) -> None:
    """Measure Scorepad under throwaway servers on loopback."""
    if only != "crowd":
        _report_timings(database_url)
    if only != "timings":
        _report_crowd(database_url, phones, seconds)


def _report_timings(database_url: str) -> None:
    with running_site(_SMALL, database_url) as one, running_site(_LARGE, database_url) as other:
        small, large = medians(one, other)
    click.echo(f"{'':22}{f'{_SMALL:,} matches':>24}{f'{_LARGE:,} matches':>30}")
    for name, seconds in small.items():
        click.echo(
            f"{name:22}{seconds * 1000:9.2f} ms {seconds / small[BARE]:6.1f}× bare"
            f"{large[name] * 1000:12.2f} ms {large[name] / seconds:5.2f}× its own"
        )


def _report_crowd(database_url: str, phones: int, seconds: int) -> None:
    with running_site(_SMALL, database_url) as site:
        crowd = Crowd(site, phones, seconds)
        asyncio.run(crowd.play())
        delays = sorted(crowd.delays)
        click.echo(
            f"{phones} phones, {SAVES_A_SECOND} saves a second for {seconds} s: "
            f"{crowd.errors} errors, "
            f"{sum(delay <= 2 for delay in delays) / len(delays):.1%} of {len(delays)} updates "
            f"seen within 2 s (99% within {delays[len(delays) * 99 // 100]:.2f} s), "
            f"at most {site.peak_megabytes():.0f} MB"
        )


main()
