"""Seeded evenings of several phones and one match, with no browser, Flask or database.

`stories.py` makes up a list of moves, `evening.py` plays them, and `oracle.py` judges the result.
Where each side counts for itself, `together.py` and `tally_oracle.py` do those two jobs.
"""
