"""Checks of what each game's rules sheet says, in `CLAIMS` in a module named for the game."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec


@cache
def own_claims(game):
    return getattr(_module_of(game), "CLAIMS", {})


def own_scenes(sheet):
    """Hand-written matches from the game's `scenes`, for rules that random matches never reach."""
    return getattr(_module_of(sheet.game), "scenes", lambda _: ())(sheet)


def said_in_words(game):
    """Returns the rules that the sheet gives in sentences, which its `faults` must check."""
    return getattr(_module_of(game), "SAID_IN_WORDS", ())


def own_faults(page, sheet):
    return getattr(_module_of(sheet.game), "faults", lambda *_: ())(page, sheet)


@cache
def _module_of(game):
    module = f"{__name__}.{game.key}"
    return import_module(module) if find_spec(module) else None
