"""Turns the old results from any kind of file into a group’s matches."""
