"""The forms for a match's date, note, final totals, rules and named winners."""

from collections.abc import Sequence
from typing import Any

from wtforms import HiddenField, RadioField, SelectMultipleField, StringField

from scorepad.core.problems import RefusedError
from scorepad.core.text import Text
from scorepad.engine.scoresheet import DETAILS
from scorepad.house_rules.forms import RulesForm
from scorepad.matches.operations.stale_pages import seating_of
from scorepad.matches.operations.terms import UnfitDealsError
from scorepad.storage.models import Match
from scorepad.web.fields import DayField, LineField, PointsField, choices, invalid
from scorepad.web.forms import MatchForm, RevisingForm


class DetailsForm(RevisingForm):
    """`details_form` adds a field for each of the `DETAILS`, and for each final total."""

    played_on = DayField()
    table = HiddenField()  # The seating that the page showed the totals for.

    @property
    def totals(self) -> list[PointsField]:
        return [field for field in self if isinstance(field, PointsField)]

    def amendments(self) -> dict[str, Any]:
        values = {**self.current, **self.changes()}
        totals = [values[total.name] for total in self.totals]
        given = {"played_on": values["played_on"], "final_totals": totals}
        details = {key: values[key] for key in DETAILS}
        return {key: value for key, value in given.items() if value} | details


def details_form(match: Match) -> DetailsForm:
    totals = {f"total-{side}": total for side, total in enumerate(match.final_totals or ())}
    fields: dict[str, Any] = {key: LineField(longest=longest) for key, longest in DETAILS.items()}
    fields |= {name: PointsField() for name in totals}
    form_class = type("DetailsForm", (DetailsForm,), fields)
    table = seating_of(match) if totals else None
    details = {key: getattr(match, key) or "" for key in DETAILS}
    current = {"played_on": match.played_on, **details, **totals}
    form: DetailsForm = form_class(current, table=table)
    return form


class MatchRulesForm(RulesForm):
    unfit: UnfitDealsError | None = None

    keep_points = StringField()  # The offer that was ticked.

    def changed_rules(self, sides: int) -> dict[str, Any]:
        changes = self.changes()
        self.refuse_conflicts({**self.current, **changes}, sides)
        return changes

    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, UnfitDealsError):
            self.unfit = refusal
        else:
            super().refuse(refusal)


class WinnersForm(MatchForm):
    """Asks who won, or who lost.

    It opens with nobody ticked, since a tick means the opposite under the other heading.
    """

    seen = HiddenField()
    table = HiddenField()  # The seating that the page showed.
    outcome = RadioField(
        choices=lambda: choices({"won": Text("Who won"), "lost": Text("Who lost")}), default="won"
    )
    sides = SelectMultipleField()

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.sides.choices = choices(dict(enumerate(names)))

    def validate_sides(self, field: SelectMultipleField) -> None:
        if not field.data:
            raise invalid(Text("Tap at least one name."))

    def winners(self) -> list[int]:
        ticked_won = self.outcome.data == "won"
        every_side, ticked = range(len(self.sides.choices)), self.sides.data or ()
        return [side for side in every_side if (str(side) in ticked) == ticked_won]
