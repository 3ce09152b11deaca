"""A page can be an hour old. It says what it showed, and is refused if that no longer holds."""

from scorepad.core.json_values import digest
from scorepad.core.problems import ConflictError, Problem
from scorepad.core.text import Text
from scorepad.engine.fingerprints import stage_at
from scorepad.engine.seating import first_to_deal
from scorepad.storage.models import Match


class OvertakenError(ConflictError):
    def __init__(self) -> None:
        text = Text("The match has changed since that page was opened, so nothing was done.")
        super().__init__(Problem("overtaken", text))


def stage_of(match: Match) -> str:
    return stage_at(match.scoresheet(), finished=match.finished)


def table_of(match: Match) -> str:
    """Who sits where, and who dealt first."""
    scoresheet = match.scoresheet()
    return digest([scoresheet.sides, first_to_deal(scoresheet)])[:8]


def require_as_seen(seen: str | None, now: str) -> None:
    """Refuse a form unless its page showed what holds now."""
    if seen != now:
        raise OvertakenError
