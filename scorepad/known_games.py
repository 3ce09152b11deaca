"""Which game a match or a rule set belongs to. The pad holds ready-made and own games."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.engine.game import Game, Preset
from scorepad.engine.rematch import SavedRules
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import ANY_GAME, GAMES, read_game
from scorepad.i18n.words import in_every_language

READY_MADE = {preset.key: preset for preset in ANY_GAME.presets if preset.is_a_game}

_Saved = TypeVar("_Saved", bound=SavedRules)


class KnownGame(NamedTuple):
    """A game as its players know it, with a tile, standings and house rules of its own."""

    key: str  # Of a game, or of a ready-made preset. It is the `game` of a filter or a season.
    folded_title: str = ""  # Of a group's own game.

    @property
    def game(self) -> Game:
        """The game that scores it."""
        return ANY_GAME if self.key in READY_MADE else GAMES[self.key]

    @property
    def presets(self) -> tuple[Preset, ...]:
        return (READY_MADE[self.key],) if self.key in READY_MADE else self.game.variants

    @property
    def label(self) -> Text:
        return (READY_MADE.get(self.key) or self.game).label

    @property
    def takes_titles(self) -> bool:
        return self.key == ANY_GAME.key


def is_game_key(key: object) -> bool:
    return key in GAMES or key in READY_MADE


def read_game_key(key: str) -> str:
    """Return the key, or refuse it if it is neither a game's nor a ready-made game's."""
    return key if key in READY_MADE else read_game(key).key


@lru_cache(maxsize=1024)
def known_game(game: str, preset: str, folded_title: str, lowest_wins: bool) -> KnownGame:
    """The game that a match with these facts belongs to. `Selection` says the same in SQL.

    A title makes a game of its own, unless it names a ready-made game and agrees on who wins.
    """
    if not folded_title:
        return KnownGame(preset if game == ANY_GAME.key and preset in READY_MADE else game)
    named = ready_made_named(folded_title)
    if named and is_won_low(named) == lowest_wins:
        return KnownGame(named.key)
    return KnownGame(game, folded_title)


def game_of(scoresheet: Scoresheet) -> KnownGame:
    title, lowest_wins = fold_name(scoresheet.title), scoresheet.scoring.lowest_wins
    return known_game(scoresheet.game.key, scoresheet.preset.key, title, lowest_wins)


def game_of_rules(rule_set: SavedRules) -> KnownGame:
    lowest_wins = rule_set.rules.get("wins") == "lowest"
    return known_game(rule_set.game, rule_set.preset, fold_name(rule_set.title), lowest_wins)


def rule_sets_for(known: KnownGame, rule_sets: Iterable[_Saved]) -> list[_Saved]:
    return [each for each in rule_sets if game_of_rules(each) == known]


def are_the_same_table(one: Scoresheet, other: Scoresheet) -> bool:
    """Whether the same people play the same game in both, in whichever seats."""

    def names(scoresheet: Scoresheet) -> list[str]:
        return sorted(chair.name or "" for chair in scoresheet.chairs)

    return game_of(one) == game_of(other) and names(one) == names(other)


def is_won_low(preset: Preset) -> bool:
    return preset.scoring({}, preset.sides[0]).lowest_wins


def titles_of(preset: Preset) -> list[str]:
    """A ready-made game's name in each language, folded. Names to search by are not among them."""
    return [fold_name(name) for name in in_every_language(preset.label)]


def ready_made_named(folded_title: str) -> Preset | None:
    return _by_title().get(folded_title)


@cache
def _by_title() -> Mapping[str, Preset]:
    return {title: preset for preset in READY_MADE.values() for title in titles_of(preset)}
