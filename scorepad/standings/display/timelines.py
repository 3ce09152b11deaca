"""Figures through time, as a chart and as the table behind it."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from scorepad.i18n.languages import current_language
from scorepad.screen.charts import Chart, Series, line_chart
from scorepad.storage.models import Player

_MOST_DAYS = 24


class Timeline(NamedTuple):
    days: list[date]
    series: list[Series]
    chart: Chart


def form_through_time(player: Player, by_day: Mapping[date, float]) -> Timeline | None:
    return _timeline(
        list(by_day),
        lambda days: [Series(player.name, player.colour, [by_day[day] for day in days])],
    )


def _timeline(days: list[date], lines: Callable[[list[date]], list[Series]]) -> Timeline | None:
    """Chart the `lines` on an even sample of `days`. Returns None with fewer than two days."""
    if len(days) > _MOST_DAYS:
        days = [days[step * (len(days) - 1) // (_MOST_DAYS - 1)] for step in range(_MOST_DAYS)]
    if len(days) < 2 or not (series := lines(days)):
        return None
    steps = {day.toordinal(): "" for day in days}
    steps |= {day.toordinal(): current_language().day(day) for day in (days[0], days[-1])}
    return Timeline(days, series, line_chart(series, steps))
