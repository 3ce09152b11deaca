"""A game's own pictures and macros, from templates/games/KEY/parts.html."""

from functools import cache

from flask import current_app
from jinja2 import Environment, TemplateNotFound

from scorepad.engine.game import Game


def game_part(game: Game, name: str) -> object:
    return getattr(_parts(current_app.jinja_env, game.key), name, None)


@cache  # Jinja would look on the disk for a missing template each time.
def _parts(jinja: Environment, key: str) -> object:
    try:
        return jinja.get_template(f"games/{key}/parts.html").module
    except TemplateNotFound:
        return None
