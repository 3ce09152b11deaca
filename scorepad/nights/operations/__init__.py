"""Drawing who sits with whom, and starting a match for each table."""
