"""What one game's rules sheet may say, and what must then hold: `CLAIMS` in a module of its key."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec


@cache
def own_claims(game):
    module = f"{__name__}.{game.key}"
    return import_module(module).CLAIMS if find_spec(module) else {}
