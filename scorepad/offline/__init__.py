"""Keeping score with no connection: the server's part, and the Python that runs on the phone."""
