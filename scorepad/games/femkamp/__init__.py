"""Femkamp: five different contracts, and the lowest total wins."""
