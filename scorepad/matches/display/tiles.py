"""The tiles for choosing a game: the built-in games, the ready-made ones, and a group's own."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.engine.game import Game
from scorepad.games.registry import ANY_GAME, FAVOURITES, GAMES
from scorepad.house_rules.forms import own_key
from scorepad.house_rules.operations import rule_sets
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import in_every_language, say
from scorepad.known_games import READY_MADE, KnownGame, game_of_rules
from scorepad.matches.operations.history import games_played
from scorepad.storage.models import Group, RuleSet

_IN_VIEW = 6


class Tile(NamedTuple):
    game: Game
    label: Text | str
    variant: str = ""  # The key of a preset, or of the rule set that an own game is saved as.
    title: str = ""  # The name of an own game.
    also_called: tuple[str, ...] = ()

    @property
    def value(self) -> str:
        """What its button sends: `GAME`, or `GAME:VARIANT:TITLE` for an own game."""
        if self.title:
            return f"{self.game.key}:{self.variant}:{self.title}"
        return self.variant or self.game.key

    @property
    def names(self) -> list[str]:
        """Every name that the search box finds it by, the reader's own first."""
        translated = in_every_language(self.label) if isinstance(self.label, Text) else []
        return list(dict.fromkeys([say(self.label), *translated, *self.also_called]))


class Tiles(NamedTuple):
    chosen: Tile | None
    in_view: list[Tile]
    every: list[Tile]  # By name, with the pad for any game last.
    # The offer to play a name that no game has. The search box's script fills in the name.
    new: Tile = Tile(ANY_GAME, "{name}", title="{name}")


def tiles_for(group: Group | None, known: KnownGame | None = None, title: str = "") -> Tiles:
    """In view are the group's most played games, then the favourites of the reader's language.

    The chosen game is always among them: `known`, or the `title` that is typed on the plain pad.
    """
    language = current_language()
    played = games_played(group.id) if group else []
    saved = rule_sets(group.id) if group else []
    tiles = _tiles(saved, [*(each for _, each in played), title])
    likely = [
        *(KnownGame(key, fold_name(each)) for key, each in played),
        *(game_of_rules(each) for each in saved if each.title),
        *(KnownGame(each.key) for each in FAVOURITES[language.code]),
    ]
    in_view = [tiles[each] for each in list(dict.fromkeys(likely))[:_IN_VIEW]]

    chosen = None
    if known:
        chosen = tiles[KnownGame(known.key, fold_name(title)) if title else known]
        if chosen not in in_view:
            in_view[-1] = chosen

    last = tiles.pop(KnownGame(ANY_GAME.key))
    named = sorted(tiles.values(), key=lambda tile: language.sort_key(say(tile.label)))
    return Tiles(chosen, in_view, [*named, last])


def _tiles(saved: Sequence[RuleSet], titles: Sequence[str]) -> dict[KnownGame, Tile]:
    """One tile for each game: ours, those that the group has saved, and these other titles."""
    tiles = {
        KnownGame(key): Tile(each, each.label, also_called=each.also_called)
        for key, each in GAMES.items()
    }
    for key, preset in READY_MADE.items():
        tiles[KnownGame(key)] = Tile(ANY_GAME, preset.label, key, also_called=preset.also_called)
    taken = {fold_name(say(tile.label)) for tile in tiles.values()}

    def own(title: str, variant: str = "") -> Tile:
        is_taken = fold_name(title) in taken
        label = say(Text("%(name)s (our own)", name=title)) if is_taken else title
        return Tile(ANY_GAME, label, variant, title)

    for each in sorted(saved, key=lambda rule_set: not rule_set.is_default):
        tiles.setdefault(game_of_rules(each), own(each.title, own_key(each)))
    for title in titles:
        tiles.setdefault(KnownGame(ANY_GAME.key, fold_name(title)), own(title))
    return tiles
