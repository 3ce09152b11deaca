"""Refusing a form from a page that no longer shows the match as it is.

A page can be an hour old, so its forms send back what it showed, for `require_as_seen` to compare.
"""

from scorepad.core.json_values import digest
from scorepad.core.problems import ConflictError, Problem
from scorepad.core.text import Text
from scorepad.engine.fingerprints import stage_at
from scorepad.engine.seating import first_to_deal
from scorepad.storage.models import Match


class StalePageError(ConflictError):
    def __init__(self) -> None:
        text = Text("The match has changed since that page was opened, so nothing was done.")
        super().__init__(Problem("overtaken", text))


def stage_of(match: Match) -> str:
    """A short text that tells how far the match has come, for a form to send back."""
    return stage_at(match.scoresheet(), finished=match.finished)


def seating_of(match: Match) -> str:
    """A digest of who sits where and who dealt first, for a form to send back."""
    scoresheet = match.scoresheet()
    return digest([scoresheet.sides, first_to_deal(scoresheet)])[:8]


def require_as_seen(seen: str | None, now: str) -> None:
    """Raise `StalePageError` unless what the form's page showed is still true."""
    if seen != now:
        raise StalePageError
