"""A sample group, filled by simulating deals."""
