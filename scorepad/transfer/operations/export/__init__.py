"""A whole group as one JSON file, out and in."""
