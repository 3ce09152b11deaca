"""How a game is declared: its presets, its line-ups and its records."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields import Field
from scorepad.engine.rules import HOW_WE_PLAY, Rule, Rules
from scorepad.engine.scoring import Scoring


class Span(StrEnum):
    """What a record's figure is added up over."""

    DEAL = "deal"
    MATCH = "match"
    CAREER = "career"  # All of one player's matches.


class Record(NamedTuple):
    """A best-ever figure for one side. It counts `field` or `measure`, or else the points."""

    label: Text
    field: str | None = None
    # A method of the game's `Scoring`, which gives one side's figure in a finished deal.
    measure: Callable[[Any, Deal, int], int] | None = None
    span: Span = Span.DEAL

    @property
    def key(self) -> str:
        """The key that the record's figures are stored under."""
        what = self.measure.__name__ if self.measure else self.field or "points"
        return f"{what}/{self.span}"


BEST_DEAL = Record(Text("Best deal"))


@dataclass(frozen=True, eq=False)
class Preset:
    """A named variant of a game: a scoring class, and the house rules that it changes."""

    key: str
    label: Text
    scoring_class: type[Scoring[Any]]
    sides: range
    changes: Rules = field(default_factory=dict)
    is_a_game: bool = False  # Players know it as a game of its own, and not as a variant.
    also_called: tuple[str, ...] = ()  # Names to search by, besides its label in each language.

    @property
    def declared(self) -> tuple[Rule, ...]:
        """The game's own rules, and the free text that every game has."""
        return (*self.scoring_class.RULES, HOW_WE_PLAY)

    @cached_property
    def rule_by_key(self) -> Mapping[str, Rule]:
        """Every rule that its matches have: the declared ones, and the game's blocks."""
        return {rule.key: rule for rule in (*self.declared, *self.scoring_class.BLOCKS)}

    @cached_property
    def rules(self) -> Rules:
        return {key: rule.default for key, rule in self.rule_by_key.items()} | dict(self.changes)

    def scoring(self, rules: Rules, sides: int) -> Scoring[Any]:
        """The scoring under `rules`. Any rule that they leave out gets this preset's value."""
        in_force = {key: rules.get(key, usual) for key, usual in self.rules.items()}
        return _scoring(self.scoring_class, json.dumps(in_force), sides)

    def differences(self, rules: Rules) -> dict[str, Any]:
        return {key: value for key, value in rules.items() if self.rules.get(key, value) != value}


@lru_cache(maxsize=256)
def _scoring(kind: type[Scoring[Any]], rules: str, sides: int) -> Scoring[Any]:
    """Builds and caches a scoring. The rules come as JSON, which the cache can hash."""
    return kind(json.loads(rules), sides)


class Lineup(NamedTuple):
    """A number of sides and a team size, and the preset that goes with them, if any."""

    sides: int
    team_size: int = 1
    preset: str | None = None

    @property
    def seats(self) -> int:
        return self.sides * self.team_size


@dataclass(frozen=True, eq=False)
class Game:
    key: str
    label: Text
    presets: tuple[Preset, ...]
    lineups: tuple[Lineup, ...]
    # The rules asked for when a match starts, each with the values to offer for it.
    asked_at_start: Mapping[str, tuple[int, ...]]
    usual_lineup: Lineup = Lineup(2)  # noqa: RUF009 (it is immutable)
    largest_team: int = 6
    takes_latecomers: bool = False
    records: tuple[Record, ...] = ()
    preset_by_language: Mapping[str, str] = field(default_factory=dict)
    also_called: tuple[str, ...] = ()  # Names to search by, besides its label in each language.

    @cached_property
    def variants(self) -> tuple[Preset, ...]:
        """The presets that are offered as ways to play this game."""
        return tuple(preset for preset in self.presets if not preset.is_a_game)

    @cached_property
    def preset_by_key(self) -> Mapping[str, Preset]:
        return {preset.key: preset for preset in self.presets}

    @cached_property
    def rule_by_key(self) -> Mapping[str, Rule]:
        return {key: rule for each in self.variants for key, rule in each.rule_by_key.items()}

    @cached_property
    def field_by_key(self) -> Mapping[str, Field]:
        """Every tally field that any of the variants knows."""
        scorings = [preset.scoring({}, preset.sides[0]) for preset in self.variants]
        return {field.key: field for scoring in scorings for field in scoring.fields}

    def asked_of(self, rules: Rules) -> Rules:
        """Those of the rules that are asked for when a match starts."""
        return {key: rules[key] for key in self.asked_at_start if key in rules}

    def fitting_preset(self, sides: int, preferred: str | None = None) -> Preset:
        """The preferred preset if it allows this many sides, or else the first one that does."""
        presets = (self.preset_by_key[preferred or self.presets[0].key], *self.variants)
        return next((preset for preset in presets if sides in preset.sides), presets[0])

    def preset_for(self, sides: int, team_size: int, chosen: str | None = None) -> Preset:
        """The line-up's own preset if it has one. Otherwise the chosen preset, or the first."""
        called_for = (
            t.preset for t in self.lineups if (t.sides, t.team_size) == (sides, team_size)
        )
        return self.preset_by_key[next(called_for, None) or chosen or self.presets[0].key]


def lineups_for(players: range) -> tuple[Lineup, ...]:
    return tuple(Lineup(sides) for sides in players)
