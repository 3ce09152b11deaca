"""Forms about who sits in a match."""

from typing import Any

from wtforms import BooleanField

from scorepad.games.text import Problem
from scorepad.web.forms.base import Form
from scorepad.web.forms.inputs import LineField, WholeNumberField


class JoinForm(Form):
    name = LineField()
    total = WholeNumberField(required=False)
    minus = BooleanField()

    @property
    def starting_total(self) -> int:
        total: int = self.total.data or 0
        return -abs(total) if self.minus.data else total

    def field_for(self, problem: Problem) -> Any:
        return self.name if problem.field == "sides" else super().field_for(problem)
