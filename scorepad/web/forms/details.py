"""The form for a match's date and note and, where they are all that is known, its final totals."""

from typing import Any

from wtforms import HiddenField

from scorepad.core.limits import MAX_NOTE
from scorepad.matches.operations.matches import table_of
from scorepad.storage.models import Match
from scorepad.web.forms.inputs import DayField, LineField, PointsField
from scorepad.web.forms.revising import RevisingForm


class DetailsForm(RevisingForm):
    played_on = DayField()
    note = LineField(longest=MAX_NOTE)
    table = HiddenField()  # Whose totals they were.

    @property
    def totals(self) -> list[PointsField]:
        return [field for field in self if isinstance(field, PointsField)]

    def amendments(self) -> dict[str, Any]:
        values = {**self.current, **self.changes()}
        totals = [values[total.name] for total in self.totals]
        given = {"played_on": values["played_on"], "final_totals": totals}
        return {key: value for key, value in given.items() if value} | {"note": values["note"]}


def details_form(match: Match) -> DetailsForm:
    totals = {f"total-{side}": total for side, total in enumerate(match.final_totals or ())}
    form_class = type("DetailsForm", (DetailsForm,), {name: PointsField() for name in totals})
    table = table_of(match) if totals else None
    current = {"played_on": match.played_on, "note": match.note or "", **totals}
    form: DetailsForm = form_class(current, table=table)
    return form
