"""Wizard's sheet extends Plump's, and makes the same claims."""

from tests.games.claims.plump import CLAIMS, SAID_IN_WORDS, faults

__all__ = ["CLAIMS", "SAID_IN_WORDS", "faults"]
