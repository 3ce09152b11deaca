"""The front page, a group's home and settings, and sharing its links."""
