"""Forms about who sits in a match."""

from collections.abc import Iterable
from typing import Any

from wtforms import BooleanField, HiddenField, RadioField, SelectField

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.scoresheet import Scoresheet, Sides
from scorepad.engine.seating import first_to_deal
from scorepad.i18n.words import seat_names
from scorepad.matches.operations.stale_pages import seating_of
from scorepad.storage.models import Group, Match
from scorepad.web.fields import LineField, PointsField, choices
from scorepad.web.forms import Form, MatchForm, SeenForm
from scorepad.web.names import group_name


class JoinForm(Form):
    name = LineField()
    total = PointsField(required=False)
    minus = BooleanField()

    @property
    def starting_total(self) -> int:
        total: int = self.total.data or 0
        return -abs(total) if self.minus.data else total

    def field_for(self, problem: Problem) -> Any:
        return self.name if problem.field == "sides" else super().field_for(problem)


class LeavingForm(SeenForm):
    side = PointsField(least=0)


class SeatsForm(MatchForm):
    seen = HiddenField()
    points = RadioField(
        choices=lambda: choices(
            {
                "follow": Text("The points follow them"),
                "stay": Text("The points stay with the seats"),
            }
        ),
        default="follow",
    )
    first_dealer = SelectField(coerce=int)

    def sides(self, scoresheet: Scoresheet) -> Sides:
        sides: list[list[str | None]] = [[] for _ in scoresheet.sides]
        for seat, chair in enumerate(scoresheet.chairs):
            sides[chair.side].append(self[f"seat-{seat}"].data or None)
        return sides


def seats_form(match: Match) -> SeatsForm:
    scoresheet = match.scoresheet()
    seats = {
        f"seat-{seat}": LineField(default=chair.name)
        for seat, chair in enumerate(scoresheet.chairs)
    }
    form: SeatsForm = type("SeatsForm", (SeatsForm,), seats)(
        first_dealer=first_to_deal(scoresheet), seen=seating_of(match)
    )
    form.first_dealer.choices = choices(dict(enumerate(seat_names(scoresheet.sides))))
    return form


class GuestsForm(SeenForm):
    """The button that names one guest, or a pair of them."""

    seat = PointsField(least=0)
    name = LineField()
    other_seat = PointsField(least=0, required=False)
    other_name = LineField()

    @property
    def names(self) -> dict[int, str]:
        given = {self.seat.data: self.name.data, self.other_seat.data: self.other_name.data}
        return {seat: name or "" for seat, name in given.items() if seat is not None}


class MoveForm(Form):
    target = RadioField()

    def offer(self, groups: Iterable[Group]) -> None:
        self.groups = {group.public_id: group for group in groups}
        self.target.choices = choices(
            {key: group_name(group) for key, group in self.groups.items()}
        )
