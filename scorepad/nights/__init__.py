"""Club nights: many tables, drawn anew for each round."""
