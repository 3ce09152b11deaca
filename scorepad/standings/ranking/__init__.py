"""Ranking players from their results. This needs no database, so phones run it too."""
