"""Standings and ratings, put into words and figures for the templates."""
