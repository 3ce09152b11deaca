"""Checking, reading and replaying a match of any game. Pure Python, and it knows no game."""
