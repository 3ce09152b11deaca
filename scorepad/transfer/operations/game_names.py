"""Telling which of our games a title names, in any of the languages."""

import re
from functools import lru_cache

from scorepad.core.values import fold_name
from scorepad.engine.game import Game
from scorepad.games.registry import GAMES
from scorepad.i18n.words import in_every_language
from scorepad.known_games import ready_made_named

_LONGEST_TEXT = 500
# Names that earlier releases wrote in their CSV files, each with today's name.
_RENAMED = {"Trettien": "Thirty-one"}


def game_named(title: str) -> Game | None:
    return _by_name(tuple(GAMES.values())).get(_plain(title))


def game_mentioned(text: str) -> Game | None:
    """Return the built-in game that a text names, if it names just one."""
    keys = games_mentioned(text) & GAMES.keys()
    return GAMES[keys.pop()] if len(keys) == 1 else None


def games_mentioned(text: str) -> set[str]:
    """The keys of the built-in and ready-made games in a text such as "Canasta på landet".

    A bare number doesn't count, since the 31 in a heading is more often a date than the game.
    """
    words = re.findall(r"\w+", text[:_LONGEST_TEXT])
    phrases = (" ".join(words[at : at + size]) for at in range(len(words)) for size in (1, 2, 3))
    named = (
        game_named(phrase) or ready_made_named(fold_name(phrase))
        for phrase in phrases
        if not phrase.replace(" ", "").isdecimal()
    )
    return {game.key for game in named if game} - {pad().key}


def pad() -> Game:
    """Return the general score pad, which is the one game that takes a title."""
    return next(game for game in GAMES.values() if "title" in game.rule_by_key)


@lru_cache(maxsize=1)
def _by_name(games: tuple[Game, ...]) -> dict[str, Game]:
    today = {
        _plain(name): game for game in games for name in (game.key, *in_every_language(game.label))
    }
    return today | {_plain(old): today[_plain(new)] for old, new in _RENAMED.items()}


def _plain(name: str) -> str:
    """Normalise a name, so that Casino equals Kasino and Thirty-one equals thirty_one."""
    return "".join(filter(str.isalnum, fold_name(name))).replace("c", "k")
