"""The rules of the games, in pure Python: no web framework and no database."""
