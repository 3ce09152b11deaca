"""The lines that explain where a side's points came from."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.core.text import Plural, Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields import Field


class Line(NamedTuple):
    """Where some of a side's points came from."""

    item: str
    label: Text
    points: int


def each(points: int) -> Text:
    return Text("%(points)s each", points=points)


def worth(points: int) -> Text:
    return Plural("%(num)s point", "%(num)s points", points)


def award(lines: list[list[Line]], field: Field, points: Sequence[int]) -> None:
    """Adds a line to each side for its points from `field`. A side with 0 points gets no line."""
    for side_lines, side_points in zip(lines, points, strict=True):
        if side_points:
            side_lines.append(Line(field.key, field.label, side_points))


def award_each(lines: list[list[Line]], field: Field, deal: Deal, points: int) -> None:
    """Awards `points` for each one of `field` that a side has."""
    award(lines, field, [taken * points for taken in field.column(deal)])
