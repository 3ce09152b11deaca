"""Old results in from CSV and xlsx, and results out as CSV."""
