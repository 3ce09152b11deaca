"""Moved to `scorepad.screen.faces`."""

from scorepad.screen.faces import face_of, initial_of

__all__ = ["face_of", "initial_of"]
