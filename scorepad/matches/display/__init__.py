"""Matches, put into words and figures for the templates."""
