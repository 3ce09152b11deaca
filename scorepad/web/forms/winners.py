"""The form that says who won, or who lost."""

from collections.abc import Sequence

from wtforms import HiddenField, RadioField, SelectMultipleField

from scorepad.core.text import Text
from scorepad.web.forms.inputs import choices, invalid
from scorepad.web.forms.revising import MatchForm


class WinnersForm(MatchForm):
    """It opens with nobody ticked, since a tick means the opposite under the other heading."""

    seen = HiddenField()
    table = HiddenField()  # Whose names stood on the buttons.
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
