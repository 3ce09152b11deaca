"""The deal form: what it asks for each tally field, and how its inputs become a deal."""
