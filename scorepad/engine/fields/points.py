"""Points that are taken as given."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from scorepad.core import values
from scorepad.core.limits import MAX_NUMBER
from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields.field import Field
from scorepad.engine.questions.numbers import Signed
from scorepad.engine.questions.question import Question


@dataclass(frozen=True, eq=False, kw_only=True)
class Points(Field):
    kind = "points"

    required: bool = True
    may_sit_out: bool = False

    def fault(self, value: object) -> Text | None:
        return values.number_fault(value, -MAX_NUMBER)

    def question(self, name: str, sides: range) -> Question:
        return Signed(self, name, sides, required=self.required, may_sit_out=self.may_sit_out)

    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        return {side: chance.randint(-5, 30) for side in sides}

    @property
    def zero_differs_from_none(self) -> bool:
        return self.may_sit_out


POINTS = Points("points", Text("Points"))
ADJUSTMENT = Points("adjustment", Text("Adjustment"), Text("penalty or bonus"), required=False)


def is_points_only(deal: Deal) -> bool:
    return any(POINTS.key in tally for tally in deal["tallies"])
