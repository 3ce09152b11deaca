"""Finding, adding, changing, merging and forgetting a group's players."""
