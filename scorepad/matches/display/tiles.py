"""The tiles for choosing a game: the built-in games, and a group's own."""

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
from scorepad.matches.operations.history import games_played
from scorepad.storage.models import Group

_IN_VIEW = 6


class Tile(NamedTuple):
    game: Game
    label: Text | str
    variant: str = ""  # The key of a preset, or of the rule set that an own game is saved as.
    title: str = ""  # The name of an own game.
    also_called: tuple[str, ...] = ()

    @property
    def value(self) -> str:
        """What its button sends: `GAME`, or `GAME:VARIANT:TITLE`."""
        is_plain = not (self.variant or self.title)
        return self.game.key if is_plain else f"{self.game.key}:{self.variant}:{self.title}"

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


def tiles_for(
    group: Group | None, game: Game | None = None, variant: str | None = None, title: str = ""
) -> Tiles:
    """In view are the group's most played games, then the favourites of the reader's language.

    The chosen game, if there is one, is always among them.
    """
    language = current_language()
    played = games_played(group.id) if group else []
    own = _own_tiles(group, [*(each for _, each in played), title]) if group or title else []
    built_in = {
        key: Tile(each, each.label, also_called=each.also_called) for key, each in GAMES.items()
    }
    favourites = [built_in[each.key] for each in FAVOURITES[language.code]]
    by_key = {(tile.game.key, fold_name(tile.title)): tile for tile in (*built_in.values(), *own)}
    most_played = [by_key[key, fold_name(each)] for key, each in played]
    saved = [tile for tile in own if tile.variant]
    in_view = list(dict.fromkeys([*most_played, *saved, *favourites]))[:_IN_VIEW]

    chosen = None
    if game:
        chosen = next((tile for tile in saved if tile.variant == variant), built_in[game.key])
        if title and fold_name(title) != fold_name(chosen.title):
            chosen = by_key[game.key, fold_name(title)]
        if chosen not in in_view:
            in_view[-1] = chosen

    last = built_in[ANY_GAME.key]
    named = [tile for tile in (*own, *built_in.values()) if tile is not last]
    named.sort(key=lambda tile: language.sort_key(say(tile.label)))
    return Tiles(chosen, in_view, [*named, last])


def _own_tiles(group: Group | None, titles: Sequence[str]) -> list[Tile]:
    """A tile for each game that the group has saved, and for each other one of these titles."""
    saved = [each for each in (rule_sets(group.id) if group else ()) if each.title]
    tiles = [Tile(GAMES[each.game], each.name, own_key(each), each.title) for each in saved]
    known = {"", *(fold_name(tile.title) for tile in tiles)}
    for title in titles:
        if fold_name(title) not in known:
            known.add(fold_name(title))
            tiles.append(Tile(ANY_GAME, title, title=title))
    return tiles
