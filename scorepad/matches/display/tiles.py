"""The tiles for choosing a game: the built-in games, and those that a group has saved."""

from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.engine.game import Game
from scorepad.games.registry import GAMES
from scorepad.house_rules.forms import own_key
from scorepad.house_rules.operations import rule_sets
from scorepad.matches.operations.history import games_played
from scorepad.storage.models import Group

_IN_VIEW = 6


class Tile(NamedTuple):
    game: Game
    label: Text | str
    variant: str = ""  # The rule set of a group's own game.
    title: str = ""

    @property
    def value(self) -> str:
        return f"{self.game.key}:{self.variant}" if self.variant else self.game.key


class Tiles(NamedTuple):
    chosen: Tile
    in_view: list[Tile]
    more: list[Tile]


def tiles_for(group: Group | None, game: Game, variant: str | None) -> Tiles:
    """The tiles, with the group's most played games first.

    The chosen game and the pad for any game are always among those in view.
    """
    ours = {key: Tile(each, each.label) for key, each in GAMES.items()}
    own = _own_tiles(group) if group else []
    chosen = next((tile for tile in own if tile.variant == variant), ours[game.key])
    ranked = _most_played_first(group, [*own, *ours.values()])
    for_any_game = [tile for tile in ours.values() if "title" in tile.game.rule_by_key]
    in_view = list(dict.fromkeys([chosen, *for_any_game, *ranked]))[:_IN_VIEW]
    return Tiles(
        chosen,
        [tile for tile in ranked if tile in in_view],
        [tile for tile in ranked if tile not in in_view],
    )


def _own_tiles(group: Group) -> list[Tile]:
    return [
        Tile(GAMES[each.game], each.name, own_key(each), fold_name(each.title))
        for each in rule_sets(group.id)
        if each.title
    ]


def _most_played_first(group: Group | None, tiles: list[Tile]) -> list[Tile]:
    saved = {tile.title for tile in tiles}
    played = [
        (game, fold_name(title) if fold_name(title) in saved else "")
        for game, title in (games_played(group.id) if group else ())
    ]

    def rank(tile: Tile) -> int:
        key = (tile.game.key, tile.title)
        return played.index(key) if key in played else len(played)

    return sorted(tiles, key=rank)
