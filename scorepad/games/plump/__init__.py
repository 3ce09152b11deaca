"""Plump, which Norway calls Bondebridge."""
