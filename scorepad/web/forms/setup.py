"""The form that starts a match."""

import random
from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple

from wtforms import BooleanField, RadioField, SelectField

from scorepad.club.models import RuleSet
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.engine.game import Game, Lineup, Preset
from scorepad.engine.rules import Rules
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import read_scoresheet
from scorepad.i18n.languages import current_language
from scorepad.web.forms.base import Form
from scorepad.web.forms.inputs import (
    BrowserZoneField,
    DayField,
    LineField,
    TokenField,
    WholeNumberField,
    choices,
)
from scorepad.web.forms.rule_inputs import rule_field

_DRAW = "draw"


class Variant(NamedTuple):
    """A preset, or one of the group's rule sets."""

    label: Text | str
    preset: Preset
    changes: Rules


class SetupForm(Form):
    game: ClassVar[Game]
    lineups: ClassVar[dict[str, Lineup]]

    group_token = TokenField()  # However the form is changed, it makes one group at most.
    time_zone = BrowserZoneField()
    variant = SelectField()
    table = RadioField()
    first_dealer = SelectField(default="0")
    draw_seats = BooleanField()
    other_rules = BooleanField()
    played_on = DayField()

    def __init__(self, rule_sets: Sequence[RuleSet] = (), last: Scoresheet | None = None) -> None:
        """It opens on the group's default rules, and otherwise as its `last` match of the game."""
        self.variants = _variants(self.game, rule_sets)
        suggested = [f"own-{rules.id}" for rules in rule_sets if rules.is_default]
        suggested += [last.preset.key] if last else []
        suggested += [self.game.preset_by_language.get(current_language().code, ""), *self.variants]
        last_lineup = f"{len(last.sides)}x{len(last.sides[0])}" if last else ""
        super().__init__(
            variant=next(key for key in suggested if key in self.variants),
            table=last_lineup if last_lineup in self.lineups else _key(self.game.usual_lineup),
        )
        self.seats = [field for field in self if field.name.startswith("seat-")]
        self.totals = [field for field in self if field.name.startswith("total-")]
        self.variant.choices = choices({key: each.label for key, each in self.variants.items()})
        self.table.choices = choices({key: key for key in self.lineups})
        self.first_dealer.choices = choices(
            {seat: Text("Player %(number)s", number=seat + 1) for seat in range(len(self.seats))}
            | {_DRAW: Text("Draw lots")}
        )

    def asked_of(self, rules: Rules) -> Rules:
        """Those of the rules that this form asks about."""
        return {key: rules[key] for key in self.game.asked_at_start if key in rules}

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
        answers = {key: self[key].data for key in self.game.asked_at_start}
        tonight = {key: answer for key, answer in answers.items() if answer not in (None, "")}
        return read_scoresheet(
            {
                "game": self.game.key,
                "preset": self.game.preset_for(
                    lineup.sides, lineup.team_size, variant.preset.key
                ).key,
                "rules": {**variant.changes, **tonight},
                "sides": [seated[side :: lineup.sides] for side in range(lineup.sides)],
                "first_dealer": order.index(self._first_dealer(lineup)),
                "final_totals": totals if has_totals else None,
            }
        )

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


def _key(lineup: Lineup) -> str:
    return f"{lineup.sides}x{lineup.team_size}"


def _variants(game: Game, rule_sets: Sequence[RuleSet]) -> dict[str, Variant]:
    own = {
        f"own-{rules.id}": Variant(rules.name, game.preset_by_key[rules.preset], rules.changes)
        for rules in rule_sets
    }
    if any(lineup.preset for lineup in game.lineups):  # The table decides the preset.
        return own | {"standard": Variant(Text("Standard"), game.presets[0], {})}
    return own | {preset.key: Variant(preset.label, preset, {}) for preset in game.presets}


@cache
def setup_form_class(game: Game) -> type[SetupForm]:
    seats = range(max(lineup.seats for lineup in game.lineups))
    sides = range(max(lineup.sides for lineup in game.lineups))
    fields: dict[str, Any] = {f"seat-{seat}": LineField() for seat in seats}
    fields |= {f"total-{side}": WholeNumberField(required=False) for side in sides}
    for key, offered in game.asked_at_start.items():
        fields[key] = rule_field(game.rule_by_key[key], offered, may_skip=True)
    lineups = {_key(lineup): lineup for lineup in game.lineups}
    return type("SetupForm", (SetupForm,), {"game": game, "lineups": lineups, **fields})
