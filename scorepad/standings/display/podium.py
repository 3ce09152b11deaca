"""Who stands on each step of a podium."""

from typing import NamedTuple

from scorepad.screen.labels import short_names
from scorepad.standings.ranking.standings import Standing, Standings

_LEFT_TO_RIGHT = (2, 1, 3)
_MOST_ON_A_STEP = 3
_NAME_ROOM = 6.5  # In ems.
_NAME_LINES = 2


class Step(NamedTuple):
    place: int
    named: list[tuple[Standing, str]]


def podium_steps(standings: Standings) -> list[Step]:
    """Return the podium's steps from left to right, or none if there is to be no podium.

    A step that too many players share is left out. A podium needs its top step and one more.
    """
    by_place = {
        place: [row for row in standings.rows if row.place == place] for place in _LEFT_TO_RIGHT
    }
    steps = {place: rows for place, rows in by_place.items() if 0 < len(rows) <= _MOST_ON_A_STEP}
    if 1 not in steps or len(steps) < 2 or not standings.crowned:
        return []
    names = tuple(row.player.name for rows in steps.values() for row in rows)
    labels = dict(zip(names, short_names(names, _NAME_ROOM, _NAME_LINES), strict=True))
    return [
        Step(place, [(row, labels[row.player.name]) for row in rows])
        for place, rows in steps.items()
    ]
