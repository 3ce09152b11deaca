"""Ending, reopening, prolonging and discarding a match from a page that showed it at a `stage`."""

from scorepad.club.matches import amend_match, discard_match
from scorepad.club.overtaken import OvertakenError, require_as_seen, stage_of, table_of
from scorepad.engine.replay import replay
from scorepad.storage.locks import match_lock
from scorepad.storage.models import Match


def end_match(match: Match, ended: str, stage: str | None) -> None:
    with match_lock(match):
        if match.ended == ended:
            return
        if match.finished:
            raise OvertakenError
        require_as_seen(stage, stage_of(match))
        amend_match(match, {"ended": ended})


def name_winners(match: Match, winners: list[int], stage: str | None, table: str | None) -> None:
    with match_lock(match):
        require_as_seen(table, table_of(match))
        if match.named_winners == winners and not (match.ended or _is_in_doubt(match)):
            return
        require_as_seen(stage, stage_of(match))
        amend_match(match, {"named_winners": winners, "ended": None})


def keep_winners(match: Match, stage: str | None) -> None:
    """Say that the winners who were named by hand stand, although the totals have changed."""
    with match_lock(match):
        if match.named_winners is None:
            raise OvertakenError
        if _is_in_doubt(match):
            require_as_seen(stage, stage_of(match))
            amend_match(match, {"named_winners": match.named_winners})


def _is_in_doubt(match: Match) -> bool:
    return replay(match.scoresheet()).winners_in_doubt


def reopen_match(match: Match, stage: str | None) -> None:
    with match_lock(match):
        if match.finished:
            require_as_seen(stage, stage_of(match))
            amend_match(match, {"ended": None, "named_winners": None})


def play_on(match: Match, rule: str, to: int, stage: str | None) -> None:
    """Raise a limit for this match alone."""
    with match_lock(match):
        require_as_seen(stage, stage_of(match))
        set_aside = {rule: match.scoresheet().scoring.rules[rule], **(match.rules_set_aside or {})}
        amend_match(match, {"rules": {rule: to}})
        match.rules_set_aside = set_aside


def discard_as_seen(match: Match, stage: str | None) -> None:
    with match_lock(match, even_discarded=True):
        if not match.discarded:
            require_as_seen(stage, stage_of(match))
            discard_match(match)
