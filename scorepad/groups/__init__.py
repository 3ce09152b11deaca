"""Groups: making one, its home and settings, and the links that open it."""
