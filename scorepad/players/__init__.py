"""A group's players: their names, their pages, and merging or forgetting them."""
