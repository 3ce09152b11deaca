"""Periods that are likely to be wanted as seasons."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.easter import easter

from scorepad.core.text import Text


class Offer(NamedTuple):
    name: Text | str
    since: date
    until: date

    @property
    def period(self) -> str:
        return f"{self.since}/{self.until}"


def _year(year: int) -> Offer:
    return Offer(str(year), date(year, 1, 1), date(year, 12, 31))


def _club_year(year: int) -> Offer:
    years = f"{year % 100:02}/{(year + 1) % 100:02}"
    name = Text("Season %(years)s", years=years)
    return Offer(name, date(year, 8, 1), date(year + 1, 7, 31))


def _easter(year: int) -> Offer:
    """From the Friday before Palm Sunday, when people leave, to Easter Monday."""
    sunday = easter(year)
    name = Text("Easter %(year)s", year=str(year))
    return Offer(name, sunday - timedelta(days=9), sunday + timedelta(days=1))


def _summer(year: int) -> Offer:
    return Offer(Text("Summer %(year)s", year=str(year)), date(year, 6, 1), date(year, 8, 31))


def _christmas(year: int) -> Offer:
    name = Text("Christmas %(year)s", year=str(year))
    return Offer(name, date(year, 12, 20), date(year + 1, 1, 1))


def offers(today: date) -> list[Offer]:
    """This year and last, and the latest of each other kind to have begun."""

    def latest(kind: Callable[[int], Offer]) -> Offer:
        this_years = kind(today.year)
        return this_years if this_years.since <= today else kind(today.year - 1)

    others = map(latest, (_club_year, _easter, _summer, _christmas))
    return [_year(today.year), _year(today.year - 1), *others]
