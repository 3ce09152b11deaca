"""A group's house rules, and its own games."""
