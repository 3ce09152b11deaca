"""Reading and changing stored matches."""
