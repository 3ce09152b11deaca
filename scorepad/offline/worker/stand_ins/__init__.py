"""Modules that take the place of others in the bundle. Nothing imports them by these names."""
