"""Thirty-one, for markers or for stakes."""
