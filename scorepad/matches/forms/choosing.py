"""The game that set-up or a draw is for: its variants, its line-ups and the questions it needs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.engine.game import Game, Lineup
from scorepad.games.registry import ANY_GAME
from scorepad.house_rules.forms import Variant, own_key, own_variants, usual_variants
from scorepad.known_games import READY_MADE, KnownGame, game_of_rules, is_game_key, rule_sets_for
from scorepad.storage.models import RuleSet

_TWO_PAIRS = Lineup(2, 2)
_LONGEST_PART = 80


def tile_inputs(value: str) -> dict[str, str]:
    """The query that opens a form on the tile whose button sent this value."""
    parts = zip(("game", "variant", "title"), value.split(":", 2), strict=False)
    return {name: part[:_LONGEST_PART] for name, part in parts if part}


def game_in(query: Mapping[str, str], rule_sets: Sequence[RuleSet]) -> KnownGame | None:
    """The game that a query names by `game`. On the pad, its `variant` or `title` may say more."""
    key, variant = query.get("game", ""), query.get("variant", "")
    if key != ANY_GAME.key and not key.startswith("own-"):
        return KnownGame(key) if is_game_key(key) else None
    if variant in READY_MADE:
        return KnownGame(variant)
    title = "" if variant else fold_name(query.get("title", ""))
    for each in rule_sets:
        is_named = own_key(each) in (key, variant) or (title and fold_name(each.title) == title)
        if each.game == ANY_GAME.key and is_named:
            return game_of_rules(each)
    return KnownGame(ANY_GAME.key)


class ChosenGame:
    """A game as a form offers it. A title that the group hasn't saved is typed on the plain pad."""

    def __init__(self, known: KnownGame, rule_sets: Sequence[RuleSet]) -> None:
        if known.folded_title and not rule_sets_for(known, rule_sets):
            known = KnownGame(known.key)
        self.known, self.rule_sets = known, rule_sets_for(known, rule_sets)
        self.variants = own_variants(known.game, self.rule_sets) | self._usual_variants()
        self.defaults = [own_key(each) for each in self.rule_sets if each.is_default]
        # What an address calls it, as `game`.
        self.key = own_key(self.rule_sets[0]) if known.folded_title else known.key

    def _usual_variants(self) -> dict[str, Variant]:
        if preset := READY_MADE.get(self.known.key):
            return {preset.key: Variant(Text("Standard"), preset, {})}
        return {} if self.known.folded_title else usual_variants(self.known.game)

    @property
    def fallbacks(self) -> list[str]:
        """The variants to open on if nothing else decides: a saved game, and then the presets."""
        saved = [own_key(each) for each in self.rule_sets if each.title]
        return [*saved, *self._usual_variants()]

    def narrowed(self) -> Game:
        """The game that scores it, with only this one's line-ups and questions."""
        if self.key == self.known.game.key:
            return self.known.game
        variants = list(self.variants.values())
        rules = [{**each.preset.rules, **each.saved} for each in variants]
        targets = {each["target"] for each in rules if each["target"]}
        # With one deal, or with named rounds, their number is part of the game.
        unnamed = [each["deal_limit"] for each in rules if not each["round_names"]]
        limits = {limit for limit in unnamed if limit and limit > 1}
        return _narrowed(
            min(each.preset.sides[0] for each in variants),
            max(each.preset.sides[-1] for each in variants),
            tuple(sorted(targets)),
            tuple(sorted(limits)),
        )


@lru_cache(maxsize=128)
def _narrowed(least: int, most: int, targets: tuple[int, ...], limits: tuple[int, ...]) -> Game:
    seats = max(most, _TWO_PAIRS.seats)
    asked = {"target": targets, "deal_limit": limits}
    return replace(
        ANY_GAME,
        lineups=tuple(
            each for each in ANY_GAME.lineups if least <= each.sides <= most and each.seats <= seats
        ),
        usual_lineup=_TWO_PAIRS if most == _TWO_PAIRS.sides else Lineup(max(least, 2)),
        asked_at_start={key: offered for key, offered in asked.items() if offered},
    )
