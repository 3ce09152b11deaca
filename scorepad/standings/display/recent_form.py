"""The chart of a player's recent form, and the figures behind it."""

from datetime import date
from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.i18n.languages import current_language
from scorepad.screen.charts import Chart, Series, line_chart
from scorepad.standings.operations.careers import Career
from scorepad.standings.ranking.averages import running_average
from scorepad.standings.ranking.results import to_one_decimal

_MATCHES = 10
_MOST_DAYS = 24


class RecentForm(NamedTuple):
    caption: Text
    by_day: dict[date, float]
    chart: Chart


def recent_form(career: Career) -> RecentForm | None:
    """Chart an even sample of the days played. Returns None with fewer than two."""
    caption, by_day = _averages(career)
    days = list(by_day)
    if len(days) < 2:
        return None
    if len(days) > _MOST_DAYS:
        days = [days[step * (len(days) - 1) // (_MOST_DAYS - 1)] for step in range(_MOST_DAYS)]
    shown = {day: by_day[day] for day in days}
    labels = {day.toordinal(): "" for day in days}
    labels |= {day.toordinal(): current_language().day(day) for day in (days[0], days[-1])}
    line = Series(career.player.name, career.player.colour, list(shown.values()))
    return RecentForm(caption, shown, line_chart([line], labels))


def _averages(career: Career) -> tuple[Text, dict[date, float]]:
    """Average the totals if all the matches are of one game and have totals, and else the wins."""
    games = career.games
    if len(games) == 1 and all(result.has_totals for result in career.results):
        exact = running_average(games[0].results, games[0].totals, _MATCHES)
        caption = Text("The average total of the last %(number)s matches.", number=_MATCHES)
        return caption, {day: to_one_decimal(average) for day, average in exact.items()}
    exact = running_average(career.ranked, [100 * won for won in career.outcomes], _MATCHES)
    caption = Text("The share won of the last %(number)s matches, in per cent.", number=_MATCHES)
    return caption, {day: round(share) for day, share in exact.items()}
