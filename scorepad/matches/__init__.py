"""Matches: starting, scoring, correcting and ending them, and their history."""
