"""Moved to `scorepad.screen.labels`."""

from scorepad.screen.labels import WIDEST, kept_together, short_names, width, width_class

__all__ = ["WIDEST", "kept_together", "short_names", "width", "width_class"]
