"""Scorepad, a score-keeper for card games. `create_app` is the package's only public name."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

    from scorepad.hosting.settings import Settings

__all__ = ["create_app"]


def create_app(settings: "Settings | None" = None) -> "Flask":
    """Return the WSGI app, with its database migrated. Settings default to the environment's."""
    # Imported here, because importing the engine or a game runs this file too.
    from scorepad.app import build_server

    return build_server(settings)
