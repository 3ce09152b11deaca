"""Ranking results that have been read. It needs no database, so phones run it too."""
