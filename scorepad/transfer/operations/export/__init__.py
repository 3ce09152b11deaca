"""Exporting a whole group as one JSON file, and restoring a group from one."""
