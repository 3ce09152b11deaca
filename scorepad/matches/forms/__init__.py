"""The forms about a match."""
