"""Seasons and evenings, and sending their results to a chat."""
