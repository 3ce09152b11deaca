"""The form that draws a round. A draw that has not started is this form in a query string."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from werkzeug.datastructures import MultiDict
from wtforms import Field, RadioField, SelectField

from scorepad.core.problems import Problem, RefusedError, refuse_any
from scorepad.core.text import Text
from scorepad.engine.game import Game, Lineup
from scorepad.engine.rules import Rules, Words
from scorepad.engine.scoresheet import Scoresheet, title_in
from scorepad.games.registry import read_scoresheet
from scorepad.house_rules.forms import Variant, rule_field
from scorepad.i18n.languages import current_language
from scorepad.matches.forms.choosing import ChosenGame
from scorepad.matches.forms.new_match import lineup_key
from scorepad.players.operations.roster import Roster
from scorepad.storage.models import Player
from scorepad.web.fields import NamesField, choices
from scorepad.web.forms import Form

_AS_BEFORE = "as-before"
_BETWEEN_IDS = "."
_TABLE_NUMBER = re.compile("[1-9][0-9]{0,3}")


def joined_ids(players: Sequence[Player]) -> str:
    return _BETWEEN_IDS.join(str(player.id) for player in players)


def offer_as_before(chosen: ChosenGame, last: Scoresheet) -> None:
    """Put the rules of the last table drawn first among the game's variants."""
    changes = last.preset.differences(last.rules)
    as_before = Variant(Text("As in the last round"), last.preset, changes, last.house_rules)
    chosen.variants = {_AS_BEFORE: as_before} | chosen.variants


def _new_id(position: int) -> str:
    """Return a stand-in id for one of `new_names`, who has no real id until the round starts."""
    return f"n{position}"


class IdsField(Field):
    """A list of ids in order, from ticked boxes or as `joined_ids` writes them."""

    def process_formdata(self, valuelist: list[str]) -> None:
        ids = (each for joined in valuelist for each in joined.split(_BETWEEN_IDS) if each)
        self.data = list(dict.fromkeys(ids))


class PeopleField(NamesField):
    """Names with commas or semicolons between them."""

    def process_formdata(self, valuelist: list[str]) -> None:
        super().process_formdata([typed.replace(";", ",") for typed in valuelist])


class DrawForm(Form):
    game: ClassVar[Game]
    lineups: ClassVar[dict[str, Lineup]]

    came = IdsField(default=list)
    new_names = PeopleField(default=list)
    numbers = IdsField(default=list)  # The tables' numbers, once they are drawn.
    table = RadioField()
    variant = SelectField()

    def __init__(
        self,
        inputs: MultiDict[str, str],
        chosen: ChosenGame,
        last: Scoresheet | None,
        is_next_round: bool,
        by_title: Mapping[str, Rules],
        **options: Any,
    ) -> None:
        """Default to the settings of the `last` table drawn.

        On a new night the group's default house rules come first.
        """
        self.chosen, self.variants, self.by_title = chosen, chosen.variants, by_title
        suggested = list(chosen.defaults)
        table = lineup_key(self.game.usual_lineup)
        if last:
            suggested.insert(0 if is_next_round else len(suggested), _AS_BEFORE)
            table = lineup_key(Lineup(len(last.sides), len(last.sides[0])))
        suggested += [self.game.preset_by_language.get(current_language().code, "")]
        suggested += chosen.fallbacks
        super().__init__(
            formdata=inputs,
            variant=next(key for key in suggested if key in self.variants),
            table=table if table in self.lineups else next(iter(self.lineups)),
            **options,
        )
        self.variant.choices = choices({key: each.label for key, each in self.variants.items()})
        self.table.choices = choices({key: key for key in self.lineups})

    @property
    def folded_rules(self) -> list[str]:
        """The keys of the rules that are asked for at the start, except the game's title."""
        rules = self.game.rule_by_key
        return [key for key in self.game.asked_at_start if not isinstance(rules[key], Words)]

    def answers(self) -> dict[str, Any]:
        return {key: self[key].data for key in self.game.asked_at_start if _is_answered(self[key])}

    def ticked(self, players: Sequence[Player]) -> list[Player]:
        by_id = {str(player.id): player for player in players}
        return [by_id[each] for each in self.came.data if each in by_id]

    def order(self, players: Sequence[Player]) -> list[str]:
        """The names in a draw, in the order that they sit."""
        names = {str(player.id): player.name for player in players}
        names |= {_new_id(position): name for position, name in enumerate(self.new_names.data)}
        if not set(self.came.data) <= set(names):
            text = Text("The players have changed since this draw. Check who came, and draw again.")
            raise RefusedError(Problem("player_gone", text))
        return [names[each] for each in self.came.data]

    def table_numbers(self, tables: int) -> list[int] | None:
        """Return the tables' numbers from the query, or None unless there is one for each table."""
        numbers = [int(each) for each in self.numbers.data if _TABLE_NUMBER.fullmatch(each)]
        return numbers if len(numbers) == tables else None

    def inputs_for(
        self, roster: Roster, order: Sequence[str], numbers: Sequence[int]
    ) -> list[tuple[str, str]]:
        """Return the query parameters for this seating order and this form's settings."""
        ids = {name: str(player.id) for name in order if (player := roster.find(name))}
        new_names = sorted(name for name in order if name not in ids)
        ids |= {name: _new_id(position) for position, name in enumerate(new_names)}
        return [
            *self._settings(),
            ("came", _BETWEEN_IDS.join(ids[name] for name in order)),
            ("new_names", ",".join(new_names)),
            ("numbers", _BETWEEN_IDS.join(map(str, numbers))),
        ]

    def _settings(self) -> list[tuple[str, str]]:
        asked = (self[key] for key in self.game.asked_at_start)
        typed = [(each.name, raw) for each in asked for raw in each.raw_data or () if raw]
        chosen = [(each.name, each.data) for each in (self.table, self.variant)]
        return [("game", self.chosen.key), *chosen, *typed]

    def model_table(self) -> Scoresheet:
        """Return a score sheet with these rules and a full table of unnamed seats."""
        lineup, variant = self.lineups[self.table.data], self.variants[self.variant.data]
        preset = self.game.preset_for(lineup.sides, lineup.team_size, variant.preset.key)
        answers = {key: answer for key, answer in self.answers().items() if key in preset.rules}
        model = read_scoresheet(
            {
                "game": self.game.key,
                "preset": preset.key,
                "rules": {**variant.rules_for(title_in(answers), self.by_title), **answers},
                "house_rules": variant.house_rules_for(title_in({**variant.saved, **answers})),
                "sides": [[None] * lineup.team_size] * lineup.sides,
            }
        )
        if answers:
            refuse_any(model.scoring.rule_conflicts())
        return model

    def field_for(self, problem: Problem) -> Field | None:
        return self.table if problem.field == "sides" else super().field_for(problem)


def _is_answered(field: Field) -> bool:
    return field.data not in (None, "") or getattr(field, "says_none", False)


@lru_cache(maxsize=128)
def draw_form_class(game: Game) -> type[DrawForm]:
    fields = {
        key: rule_field(game.rule_by_key[key], offered, may_skip=True)
        for key, offered in game.asked_at_start.items()
    }
    lineups = {lineup_key(lineup): lineup for lineup in game.lineups if lineup.seats > 1}
    return type("DrawForm", (DrawForm,), {"game": game, "lineups": lineups, **fields})
