"""The rules that a new match can start from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.engine.game import Game, Preset
from scorepad.engine.rules import Rules
from scorepad.engine.scoresheet import title_in
from scorepad.storage.models import RuleSet


class Variant(NamedTuple):
    """A preset, or one of the group's rule sets, whose `saved` values hold at any table."""

    label: Text | str
    preset: Preset
    saved: Rules
    house_rules: str | None = None  # The rule set's name.

    def house_rules_for(self, title: str) -> str | None:
        """The rules of a group's own game lend their name to no other game."""
        is_its_game = fold_name(title_in(self.saved)) in ("", fold_name(title))
        return self.house_rules if is_its_game else None

    def rules_for(self, title: str, by_title: Mapping[str, Rules]) -> Rules:
        """A title that the group knows, other than this variant's own, is played as last time."""
        if fold_name(title) == fold_name(title_in(self.saved)):
            return self.saved
        return {**self.saved, **by_title.get(fold_name(title), {})}


def own_key(rule_set: RuleSet) -> str:
    return f"own-{rule_set.id}"


def own_variants(game: Game, rule_sets: Sequence[RuleSet]) -> dict[str, Variant]:
    return {
        own_key(each): Variant(each.name, game.preset_by_key[each.preset], each.rules, each.name)
        for each in rule_sets
    }


def usual_variants(game: Game) -> dict[str, Variant]:
    if any(lineup.preset for lineup in game.lineups):  # The table decides the preset.
        return {"standard": Variant(Text("Standard"), game.presets[0], {})}
    return {preset.key: Variant(preset.label, preset, {}) for preset in game.presets}
