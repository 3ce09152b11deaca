"""The geometry of a line chart. templates/web/chart.html draws it as SVG."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorepad.screen.labels import short_names

_LEFT, _RIGHT, _TOP, _BOTTOM = 50, 268, 12, 176
_LABEL_HEIGHT = 14
_LABEL_ROOM = 5.8  # In ems.
_ROOM_PER_CHARACTER = 7


class Series(NamedTuple):
    name: str
    colour: int
    values: Sequence[float]


class Stroke(NamedTuple):
    label: str
    colour: int
    points: str
    end_y: float
    label_y: float


class Chart(NamedTuple):
    strokes: list[Stroke]
    levels: list[tuple[float, int]]
    ticks: list[tuple[float, str]]
    goal_y: float | None
    left: int = _LEFT
    right: int = _RIGHT
    bottom: int = _BOTTOM


def line_chart(
    series: Sequence[Series], steps: Mapping[int, str], goal: int | None = None
) -> Chart:
    """`steps` gives each value's position along the axis, in order, and its label if any."""
    values = [value for line in series for value in line.values] + ([goal] if goal else [])
    low = math.floor(min(values))
    high = max(math.ceil(max(values)), low + 1)
    first, last = min(steps), max(steps)

    def x(step: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (step - first) / (last - first or 1), 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low), 1)

    names = tuple(line.name for line in series)
    labelled = zip(series, short_names(names, _LABEL_ROOM), strict=True)
    ordered = sorted(
        (line._replace(name=label) for line, label in labelled), key=lambda line: -line.values[-1]
    )
    label_ys = _spread([y(line.values[-1]) for line in ordered])
    strokes = [
        Stroke(
            label=line.name,
            colour=line.colour,
            points=" ".join(
                f"{x(step)},{y(value)}" for step, value in zip(steps, line.values, strict=True)
            ),
            end_y=y(line.values[-1]),
            label_y=label_y,
        )
        for line, label_y in zip(ordered, label_ys, strict=True)
    ]
    stride = _round_stride(high - low)
    levels = range(math.ceil(low / stride) * stride, high + 1, stride)
    ticks = _thinned([(x(step), label) for step, label in steps.items() if label])
    return Chart(strokes, [(y(level), level) for level in levels], ticks, y(goal) if goal else None)


def _round_stride(span: int) -> int:
    """Return the smallest of 1, 2, 5, 10, 20 … that needs no more than five grid lines."""
    strides = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return int(next(stride for stride in strides if span / stride < 5))


def _spread(ys: list[float]) -> list[float]:
    """Move labels apart without pushing them off the chart. `ys` go from the top down."""
    for i in range(1, len(ys)):
        ys[i] = max(ys[i], ys[i - 1] + _LABEL_HEIGHT)
    return [min(y, _BOTTOM - (len(ys) - 1 - i) * _LABEL_HEIGHT) for i, y in enumerate(ys)]


def _thinned(ticks: list[tuple[float, str]]) -> list[tuple[float, str]]:
    """Drop the ticks whose labels would overlap. The last is always kept."""
    room = _ROOM_PER_CHARACTER * (max(len(label) for _, label in ticks) + 2)
    kept = [ticks[-1]]
    for tick in reversed(ticks):
        if kept[-1][0] - tick[0] >= room:
            kept.append(tick)
    return kept
