"""Checking, reading and replaying a match. This package imports neither Flask nor any game."""
