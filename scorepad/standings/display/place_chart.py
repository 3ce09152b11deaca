"""The chart of places through time.

Along it, a unit is a day from the first. Down it, a unit is a lane: one for each of the top places,
and then a few that all the lower places share.
"""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import NamedTuple

from scorepad.i18n.languages import current_language
from scorepad.screen.labels import short_names
from scorepad.standings.operations.history import History
from scorepad.standings.ranking.standings import Standings
from scorepad.storage.models import Player

_OWN_LANES, _SHARED_LANES = 8, 2
_NAME_ROOM = 6.5  # In ems.
_MOST_TICKS = 5
_MONTHS_BETWEEN_TICKS = (1, 2, 3, 6, 12, 24, 60, 120, 240, 600)
# As shares of the time shown: the longest slope from one place to the next, and the tail that
# leads from a line's end to its name.
_SLOPE, _TAIL = 0.025, 0.06


class Line(NamedTuple):
    player: Player
    label: str
    path: str


@dataclass(frozen=True)
class PlaceChart:
    days: list[date]
    last_place: int
    lines: list[Line] = field(default_factory=list)  # From the top, as their names are listed.

    def x(self, day: date) -> int:
        return (day - self.days[0]).days

    def y(self, place: int) -> float:
        if place > _OWN_LANES and self.last_place > self.lanes:
            share = (place - _OWN_LANES) / (self.last_place - _OWN_LANES)
            return round(_OWN_LANES + share * _SHARED_LANES - 0.5, 2)
        return place - 0.5

    @property
    def evenings(self) -> str:
        """Where each evening lies, for the script."""
        return " ".join(str(self.x(day)) for day in self.days)

    @property
    def width(self) -> float:
        return round(self.x(self.days[-1]) * (1 + _TAIL), 2)

    @cached_property
    def lanes(self) -> int:
        return min(self.last_place, _OWN_LANES + _SHARED_LANES)

    @property
    def places(self) -> list[int | None]:
        """The number beside each lane."""
        if self.last_place == self.lanes:
            return list(range(1, self.lanes + 1))
        return [*range(1, _OWN_LANES + 1), *[None] * (_SHARED_LANES - 1), self.last_place]

    @property
    def ticks(self) -> list[tuple[int, str]]:
        """Where months begin, with the year for January. A short time has its ends instead."""
        language, first, last = current_language(), self.days[0], self.days[-1]
        months = range(
            12 * first.year + first.month - (first.day == 1), 12 * last.year + last.month
        )
        for step in _MONTHS_BETWEEN_TICKS:
            begin = [date(each // 12, each % 12 + 1, 1) for each in months if not each % step]
            if len(begin) <= _MOST_TICKS:
                break
        if len(begin) < 2:
            return [(self.x(day), language.short_day(day)) for day in (first, last)]
        return [
            (self.x(day), language.month(day) if day.month > 1 else str(day.year)) for day in begin
        ]

    def path(self, places: list[tuple[date, int]], last_lane: int) -> str:
        """Return the SVG path through a player's changes of place, ending in `last_lane`."""
        (day, place), *changes = places
        x, end = self.x(day), self.x(self.days[-1])
        steps = [f"M{x} {self.y(place):g}"]
        for day, place in changes:
            leaves_at, x = max(x, self.x(day) - _SLOPE * end), self.x(day)
            steps.append(f"H{leaves_at:g}L{x} {self.y(place):g}")
        return f"{''.join(steps)}H{end}L{self.width:g} {last_lane + 0.5}"


def charted(standings: Standings, followed: Player | None) -> list[Player]:
    """Return who gets a line: the top players, and `followed` wherever they are."""
    placed = [row.player for row in standings.rows if row.place]
    most = len(placed) if len(placed) <= _OWN_LANES + _SHARED_LANES else _OWN_LANES
    return [player for index, player in enumerate(placed) if index < most or player is followed]


def place_chart(standings: Standings, history: History) -> PlaceChart | None:
    """Chart the places in `history`. Returns None with one day, or one player."""
    if len(standings.days) < 2 or len(history.places) < 2:
        return None
    chart = PlaceChart(standings.days, sum(bool(row.place) for row in standings.rows))
    players = [standings.players[player_id] for player_id in history.places]
    labels = short_names(tuple(player.name for player in players), _NAME_ROOM)
    for lane, (player, label) in enumerate(zip(players, labels, strict=True)):
        chart.lines.append(Line(player, label, chart.path(history.places[player.id], lane)))
    return chart
