"""Standings, ratings and records."""
