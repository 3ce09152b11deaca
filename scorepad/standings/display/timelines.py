"""Figures through time, as a chart and as the table behind it."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from scorepad.i18n.languages import current_language
from scorepad.screen.charts import Chart, Series, line_chart
from scorepad.screen.labels import COLOURS
from scorepad.standings.operations.ratings import START, Rated
from scorepad.standings.ranking.standings import Standing, Standings
from scorepad.storage.models import Player

_MOST_DAYS = 24


class Timeline(NamedTuple):
    days: list[date]
    series: list[Series]
    chart: Chart


def wins_through_time(standings: Standings) -> Timeline | None:
    """Chart the top players' wins so far, day by day. The standings must be ranked by wins."""

    def line(row: Standing, days: list[date]) -> Series:
        played, wins = list(row.by_day), [0, *accumulate(row.by_day.values())]
        values = [wins[bisect_right(played, day)] for day in days]
        return Series(row.player.name, row.player.colour, values)

    shown = standings.rows[:COLOURS]
    return _timeline(standings.days, lambda days: [line(row, days) for row in shown])


def ratings_through_time(everyone: Sequence[Rated]) -> Timeline | None:
    def line(rated: Rated, days: list[date]) -> Series:
        played, ratings = list(rated.by_day), [START, *rated.by_day.values()]
        values = [ratings[bisect_right(played, day)] for day in days]
        return Series(rated.player.name, rated.player.colour, values)

    days_played = sorted({day for rated in everyone for day in rated.by_day})
    return _timeline(days_played, lambda days: [line(rated, days) for rated in everyone[:COLOURS]])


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
