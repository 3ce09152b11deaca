"""The geometry of a rivalry's chart: the lead, above the level for one and below for the other."""

from typing import NamedTuple

from scorepad.standings.operations.rivalries import Rivalry

_LEFT, _RIGHT, _TOP, _BOTTOM = 4, 296, 6, 114
_LEAST_MEETINGS = 3


class LeadChart(NamedTuple):
    line: str
    above: str  # The outline of the area where the player leads.
    below: str
    level_y: float
    end: tuple[float, float]


def lead_chart(rivalry: Rivalry) -> LeadChart | None:
    """Chart the lead meeting by meeting. Returns None if there are too few to have a course."""
    leads, played = [0, *rivalry.leads], rivalry.played
    if played < _LEAST_MEETINGS:
        return None
    high, low = max(*leads, 1), min(*leads, -1)
    # No more points than the chart is wide.
    steps = min(played, _RIGHT - _LEFT)
    shown = [played * step // steps for step in range(steps + 1)]

    def x(number: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * number / played, 1)

    def y(lead: int) -> float:
        return round(_TOP + (_BOTTOM - _TOP) * (high - lead) / (high - low), 1)

    def points(least: int, most: int) -> str:
        return " ".join(f"{x(each)},{y(max(least, min(leads[each], most)))}" for each in shown)

    back_to_level = f" {_RIGHT},{y(0)}"
    return LeadChart(
        line=points(low, high),
        above=points(0, high) + back_to_level,
        below=points(low, 0) + back_to_level,
        level_y=y(0),
        end=(x(played), y(leads[-1])),
    )
