"""What one game's rules sheet may say, and what must then hold: `CLAIMS` in a module of its key."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec


@cache
def own_claims(game):
    return getattr(_module_of(game), "CLAIMS", {})


def own_scenes(sheet):
    """From its `scenes`: matches that show a rule's effect, where made-up ones never get so far."""
    return getattr(_module_of(sheet.game), "scenes", lambda _: ())(sheet)


@cache
def _module_of(game):
    module = f"{__name__}.{game.key}"
    return import_module(module) if find_spec(module) else None
