"""What all the sides' points in one deal come to, in a game where that is known."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields.points import POINTS

_ROOM_FOR_EXTRAS = 3  # Sweeps and the like have no limit, so only a multiple is suspect.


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
    """For a game with no extras, where any other sum is a slip. The usual one comes first."""
    if (found := sum(POINTS.column(deal))) in possible:
        return []
    text = Text("The points add up to %(found)s, not %(due)s.", found=found, due=possible[0])
    return [Problem(code, text, POINTS.key)]
