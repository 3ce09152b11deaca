"""Groups, players, matches and standings: what is stored, and the operations on it."""
