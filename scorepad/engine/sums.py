"""Warnings about a points-only deal that looks mistyped."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorepad.core.problems import Problem
from scorepad.core.text import Text, Who
from scorepad.engine.deal import Deal
from scorepad.engine.fields import POINTS

_ROOM_FOR_EXTRAS = 3  # Sweeps have no limit, so warn only above this many times a deal's worth.


class DealSum(NamedTuple):
    least: int  # What the point cards give, whoever takes them.
    worth: int  # With every prize, but without extras.

    def warnings(self, found: int) -> list[Problem]:
        if found < self.least:
            text = Text(
                "The points add up to %(found)s, but a deal gives at least %(least)s.",
                found=found,
                least=self.least,
            )
        elif self.worth and found > _ROOM_FOR_EXTRAS * self.worth:
            text = Text(
                "The points add up to %(found)s, but a deal usually gives about %(worth)s.",
                found=found,
                worth=self.worth,
            )
        else:
            return []
        return [Problem("unlikely_sum", text, POINTS.key)]


def unless_among(possible: Sequence[int], deal: Deal, code: str = "unlikely_sum") -> list[Problem]:
    """A warning, unless the deal's sum is in `possible`. The message names the first sum there."""
    if (found := sum(POINTS.column(deal))) in possible:
        return []
    text = Text("The points add up to %(found)s, not %(due)s.", found=found, due=possible[0])
    return [Problem(code, text, POINTS.key)]


def unusual_points(usual: Sequence[int], deal: Deal) -> list[Problem]:
    """A warning for each side whose points are not among the `usual` ones, which are sorted."""
    return [
        Problem("unlikely_sum", _why_unusual(points, usual, Who(side)), POINTS.key, side)
        for side, points in enumerate(POINTS.column(deal))
        if points and points not in usual
    ]


def _why_unusual(points: int, usual: Sequence[int], who: Who) -> Text:
    if points > usual[-1]:
        return Text(
            "%(who)s: %(points)s is a lot. A deal seldom gives more than %(most)s.",
            who=who,
            points=points,
            most=usual[-1],
        )
    if points < usual[0]:
        return Text(
            "%(who)s: %(points)s is very low. A deal seldom gives less than %(least)s.",
            who=who,
            points=points,
            least=usual[0],
        )
    if isinstance(usual, range):
        return Text(
            "%(who)s: %(points)s is not a multiple of %(step)s.",
            who=who,
            points=points,
            step=usual.step,
        )
    return Text("%(who)s: this deal can’t give %(points)s.", who=who, points=points)


def in_fives(least: int, most: int, values: Iterable[int]) -> range:
    """From `least` to `most`: in steps of 5 if all the `values` that score are multiples of 5."""
    return range(least, most + 1, 1 if any(value % 5 for value in values) else 5)
