"""The tables, the database connection, and what every write shares: locks, logs and events."""
