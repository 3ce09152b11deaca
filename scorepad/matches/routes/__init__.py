"""The pages of a match, with a blueprint named after each module."""
