"""Club nights: drawing who sits with whom, and starting a match at each table."""
