"""Reading tables of old results from CSV, xlsx and pasted cells, and writing results as CSV."""
