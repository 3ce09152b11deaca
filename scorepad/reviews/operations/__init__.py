"""Finding what is worth telling about a year or a season."""
