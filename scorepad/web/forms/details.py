"""The form for a match's date and, where they are all that is known, its final totals."""

from typing import Any

from scorepad.club.models import Match
from scorepad.web.forms.base import Form
from scorepad.web.forms.inputs import DayField, PointsField


class DetailsForm(Form):
    played_on = DayField()

    @property
    def totals(self) -> list[PointsField]:
        return [field for field in self if isinstance(field, PointsField)]

    def changes(self) -> dict[str, Any]:
        given = {"played_on": self.played_on.data, "final_totals": [t.data for t in self.totals]}
        return {key: value for key, value in given.items() if value}


def details_form(match: Match) -> DetailsForm:
    totals = enumerate(match.final_totals or ())
    fields = {f"total-{side}": PointsField(default=total) for side, total in totals}
    form: DetailsForm = type("DetailsForm", (DetailsForm,), fields)(played_on=match.played_on)
    return form
