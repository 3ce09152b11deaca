"""The form that starts a match."""

import random
import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from flask import request
from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, HiddenField, RadioField, SelectField

from scorepad.core.problems import Problem, RefusedError, refuse_any
from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.engine.game import Game, Lineup, Preset
from scorepad.engine.rules import Number, Rules, Words
from scorepad.engine.scoresheet import Scoresheet, title_in
from scorepad.games.registry import read_scoresheet
from scorepad.house_rules.forms import rule_field
from scorepad.i18n.languages import current_language
from scorepad.matches.forms.choosing import ChosenGame
from scorepad.web.fields import (
    BrowserZoneField,
    DayField,
    LineField,
    PointsField,
    TokenField,
    choices,
)
from scorepad.web.forms import Form

_LINEUP = re.compile(r"([1-9][0-9]?)x([1-9])")

_DRAW = "draw"
# What a change of game brings along, by the beginnings of the inputs' names.
_CARRIED_AS_THEY_ARE = ("first_dealer", "draw_seats", "other_rules", "winners_only", "played_on")
_CARRIED = ("company", "seat-", "total-", *_CARRIED_AS_THEY_ARE)
_OPENING = ("title", *_CARRIED)
_LONGEST_CARRIED = 80  # Enough to show a name that is too long, and short enough for an address.


class Company(NamedTuple):
    """The people who want to play, and their line-up, which the game may not offer.

    A guest's name is empty.
    """

    lineup: Lineup
    names: list[str]

    def as_inputs(self) -> dict[str, str]:
        named = {f"seat-{seat}": name for seat, name in enumerate(self.names) if name}
        return named | {"company": lineup_key(self.lineup)}

    def table_among(self, lineups: Iterable[Lineup]) -> Lineup:
        """The line-up that suits these people best: their own, or else the nearest in size.

        One with a seat for everyone is preferred.
        """
        return min(
            lineups,
            key=lambda each: (
                each.seats < self.lineup.seats,
                abs(each.seats - self.lineup.seats),
                each.team_size != self.lineup.team_size,
            ),
        )


def lineup_key(lineup: Lineup) -> str:
    return f"{lineup.sides}x{lineup.team_size}"


def company_of(names: list[str], liked: Lineup) -> Company:
    """These people in the line-up `liked`, or with no teams if their number doesn't fit it."""
    return Company(liked if liked.seats == len(names) else Lineup(len(names)), names)


def company_at(scoresheet: Scoresheet) -> Company:
    names = [chair.name or "" for chair in scoresheet.chairs]
    return company_of(names, Lineup(len(scoresheet.sides), len(scoresheet.sides[0])))


def company_in(inputs: Mapping[str, str]) -> Company | None:
    if not (found := _LINEUP.fullmatch(inputs.get("company", ""))):
        return None
    lineup = Lineup(int(found[1]), int(found[2]))
    return Company(lineup, [inputs.get(f"seat-{seat}", "") for seat in range(lineup.seats)])


def opening_inputs(
    people_of: Scoresheet | None, last: Scoresheet | None, retired: Collection[str]
) -> dict[str, str]:
    """What the form opens with: whatever its address carries, and otherwise as it was last time.

    `people_of` is the match that "Another game" was tapped in. `last` is the group's last match.
    """
    inputs = {name: typed for name, typed in request.args.items() if name.startswith(_OPENING)}
    if (before := people_of or last) and "game" not in request.args:
        inputs["title"] = before.title
    if people_of:
        return inputs | company_at(people_of).as_inputs()
    if last and "company" not in inputs:
        lineup, names = company_at(last)
        staying = [name for name in names if name not in retired]
        if any(staying):
            return company_of(staying, lineup).as_inputs() | inputs
    return inputs


class SetupForm(Form):
    NEW_RULES = "new"  # In place of a variant: the player wants to save a game of their own.

    game: ClassVar[Game]
    lineups: ClassVar[dict[str, Lineup]]

    # This token survives edits and the Back button, so one form makes at most one group.
    group_token = TokenField()
    time_zone = BrowserZoneField()
    rules_shown = HiddenField()  # A script filled in the rules, so a blank means none.
    company = HiddenField()  # The line-up that the people came in, from a match or another game.
    variant = SelectField()
    table = RadioField()
    first_dealer = SelectField(default="0")
    draw_seats = BooleanField()
    other_rules = BooleanField()
    winners_only = BooleanField()
    played_on = DayField()

    def __init__(
        self,
        chosen: ChosenGame,
        last: Scoresheet | None,
        by_title: Mapping[str, Rules],
        opening: Mapping[str, str],
    ) -> None:
        """Open with the group's default rules, or else like its `last` match of the game."""
        self.chosen, self.variants = chosen, chosen.variants
        self.by_title = by_title if "title" in self.game.asked_at_start else {}
        suggested = [request.args.get("variant", ""), *chosen.defaults]
        suggested += [last.preset.key] if last else []
        suggested += [self.game.preset_by_language.get(current_language().code, "")]
        suggested += chosen.fallbacks
        last_lineup = lineup_key(Lineup(len(last.sides), len(last.sides[0]))) if last else ""
        inputs = request.form if request.method == "POST" else self._with_a_table(opening)
        super().__init__(
            formdata=inputs,
            variant=next(key for key in suggested if key in self.variants),
            table=last_lineup
            if last_lineup in self.lineups
            else lineup_key(self.game.usual_lineup),
        )
        self.arrived = company_in(inputs)
        # Names and totals that this game has no inputs for, kept for the next change of game.
        self.left_over = {
            name: typed
            for name, typed in inputs.items()
            if name.startswith(("seat-", "total-")) and name not in self and typed
        }
        self.seats = [field for field in self if field.name.startswith("seat-")]
        self.totals = [field for field in self if field.name.startswith("total-")]
        self.variant.choices = choices({key: each.label for key, each in self.variants.items()})
        self.table.choices = choices({key: key for key in self.lineups})
        self.first_dealer.choices = choices(
            {seat: Text("Player %(number)s", number=seat + 1) for seat in range(len(self.seats))}
            | {_DRAW: Text("Draw lots")}
        )

    def _with_a_table(self, opening: Mapping[str, str]) -> MultiDict[str, str]:
        inputs = dict(opening)
        if company := company_in(inputs):
            inputs["table"] = lineup_key(company.table_among(self.game.lineups))
        return MultiDict(inputs)

    @property
    def title_typed(self) -> str:
        return title_in(self.game.asked_of(self.data))

    @property
    def standing(self) -> list[str]:
        """The names that came from a match or another game, for which this game has no seat."""
        if not self.arrived:
            return []
        seated = {fold_name(seat.data or "") for seat in self.seats} - {""}
        extra = self.arrived.names[len(self.seats) :]
        return [name for name in extra if fold_name(name) not in seated]

    def _who_plays(self) -> Company:
        """The people to carry to another game.

        Those who came from a match or another game keep the line-up that they came in, unless
        another has been chosen or someone has joined them.
        """
        table = self.lineups.get(self.table.data, self.game.usual_lineup)
        names = [seat.data or "" for seat in self.seats[: table.seats]]
        if not self.arrived or self.arrived.table_among(self.game.lineups) != table:
            return Company(table, names)
        liked = self.arrived.lineup
        if any(names[liked.seats :]):  # Someone has taken a seat that was to spare.
            return Company(table, names)
        return company_of([*names, *self.standing][: liked.seats], liked)

    def carried_on(self) -> dict[str, str]:
        """The inputs to carry to another game's form: who plays, but none of the rules."""
        company = self._who_plays()
        kept = [*_CARRIED_AS_THEY_ARE, *(f"total-{side}" for side in range(company.lineup.sides))]
        carried = {name: request.form[name] for name in kept if request.form.get(name)}
        if self.arrived or any(company.names) or self.table.data != self.table.object_data:
            carried |= company.as_inputs()
        return {name: typed[:_LONGEST_CARRIED] for name, typed in carried.items()}

    def as_filled_in(self) -> list[tuple[str, str]]:
        """The inputs that identify this request.

        They are equal only if the player goes back to this same form and sends it unchanged.
        """
        sent = request.form.items(multi=True)
        typed = [pair for pair in sent if pair[0] not in ("csrf_token", "form_token")]
        return [*typed, ("group_token", self.group_token.data)]

    def _off_the_table(self, lineup: Lineup) -> list[Any]:
        return [*self.seats[lineup.seats :], *self.totals[lineup.sides :]]

    def validate(self, *arguments: Any) -> bool:
        """Validate, but ignore errors in inputs that are hidden and have no effect."""
        super().validate(*arguments)
        if not (self.table.errors or self.variant.errors):
            in_force = self.variants[self.variant.data].preset.rules
            idle = [self[key] for key in self.game.asked_at_start if key not in in_force]
            for field in (*idle, *self._off_the_table(self.lineups[self.table.data])):
                field.errors = []
        return not self.errors

    def _usual_rules(self, preset: Preset) -> Rules:
        variant, title = self.variants[self.variant.data], self.title_typed
        return {**preset.rules, **variant.rules_for(title, self.by_title)}

    def _answers(self, preset: Preset) -> dict[str, Any]:
        answers = {}
        for key in self.game.asked_of(preset.rules):
            field, rule = self[key], self.game.rule_by_key[key]
            was_cleared = self.rules_shown.data and isinstance(rule, Number | Words)
            if field.data not in (None, "") or was_cleared or getattr(field, "says_none", False):
                answers[key] = field.data
        return answers

    def scoresheet(self) -> Scoresheet:
        lineup, variant = self.lineups[self.table.data], self.variants[self.variant.data]
        names = [seat.data or None for seat in self.seats[: lineup.seats]]
        order = list(range(lineup.seats))
        totals = [total.data for total in self.totals[: lineup.sides]]
        has_totals = any(total is not None for total in totals)
        if has_totals and None in totals:
            text = Text("Give every side’s final total, or leave them all empty.")
            raise RefusedError(Problem("missing_total", text, "sides"))
        if self.draw_seats.data and not has_totals:
            random.shuffle(order)
        seated = [names[seat] for seat in order]
        preset = self.game.preset_for(lineup.sides, lineup.team_size, variant.preset.key)
        usual = self._usual_rules(preset)
        rules = {**usual, **self._answers(preset)}
        scoresheet = read_scoresheet(
            {
                "game": self.game.key,
                "preset": preset.key,
                "rules": rules,
                "house_rules": variant.house_rules_for(title_in(rules)),
                "sides": [seated[side :: lineup.sides] for side in range(lineup.sides)],
                "first_dealer": order.index(self._first_dealer(lineup)),
                "final_totals": totals if has_totals else None,
            }
        )
        if scoresheet.rules != usual:
            refuse_any(scoresheet.scoring.rule_conflicts())
        return scoresheet

    def _first_dealer(self, lineup: Lineup) -> int:
        if self.first_dealer.data == _DRAW:
            return random.randrange(lineup.seats)
        if int(self.first_dealer.data) >= lineup.seats:
            text = Text("Choose a dealer who is at the table.")
            raise RefusedError(Problem("absent_dealer", text, "first_dealer"))
        return int(self.first_dealer.data)

    def field_for(self, problem: Problem) -> Any:
        about_seats = problem.field in ("sides", "name")
        return self.table if about_seats else super().field_for(problem)


@lru_cache(maxsize=128)
def setup_form_class(game: Game) -> type[SetupForm]:
    seats = range(max(lineup.seats for lineup in game.lineups))
    sides = range(max(lineup.sides for lineup in game.lineups))
    fields: dict[str, Any] = {f"seat-{seat}": LineField() for seat in seats}
    fields |= {f"total-{side}": PointsField(required=False) for side in sides}
    for key, offered in game.asked_at_start.items():
        fields[key] = rule_field(game.rule_by_key[key], offered, may_skip=True)
    lineups = {lineup_key(lineup): lineup for lineup in game.lineups}
    return type("SetupForm", (SetupForm,), {"game": game, "lineups": lineups, **fields})
