"""Looking after the SQLite file: checks, backups and restoring."""
