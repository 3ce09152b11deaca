"""Scorepad, a score-keeper for card games. `create_app` is the package's only public name."""

from scorepad.app import create_app

__all__ = ["create_app"]
