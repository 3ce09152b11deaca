"""Reading the finished matches, and working out standings, careers, ratings and records."""
