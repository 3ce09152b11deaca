"""A game's rules sheet, as it is shown before any match exists."""

from typing import NamedTuple

from scorepad.engine.game import Game
from scorepad.engine.scoresheet import Scoresheet
from scorepad.house_rules.forms import Variant
from scorepad.screen.view import View


class _MatchOfGuests(NamedTuple):
    """A match that is stored nowhere. The sheet's example deal is played in it."""

    blank: Scoresheet
    public_id: str = ""
    discarded: bool = False

    def scoresheet(self) -> Scoresheet:
        return self.blank

    def players_by_side(self) -> list[list[None]]:
        return [[None for _ in side] for side in self.blank.sides]


def view_before_a_match(game: Game, variant: Variant) -> View:
    """Return a view of the variant at the game's usual table, or else at the first that fits."""
    preset = variant.preset
    lineup = next(
        each
        for each in (game.usual_lineup, *game.lineups)
        if each.sides in preset.sides
        and game.preset_for(each.sides, each.team_size, preset.key) is preset
    )
    rules = {**preset.rules, **variant.saved}
    sides = [[None] * lineup.team_size for _ in range(lineup.sides)]
    name = variant.house_rules
    return View(_MatchOfGuests(Scoresheet(game, preset, rules, sides, house_rules=name)))
