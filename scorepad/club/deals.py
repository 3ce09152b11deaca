"""Carrying out an action on a stored match: its deals and its log are saved together."""

from dataclasses import replace

from sqlalchemy import bindparam, insert, select

from scorepad.club.matches import store_result
from scorepad.engine.actions.action import Action
from scorepad.engine.actions.deciding import Outcome, decide
from scorepad.engine.actions.state import CHANGING, Effect, LogLine, MatchState
from scorepad.engine.replay import Result, replay
from scorepad.storage.database import db
from scorepad.storage.locks import match_lock
from scorepad.storage.models import Change, Match

_LOG = (
    select(*(getattr(Change, name) for name in LogLine._fields))
    .where(Change.match_id == bindparam("match_id"))
    .order_by(Change.id)
)


def log_of(match: Match) -> list[LogLine]:
    """A program's step may have come with no token, and is given one by which to undo it."""
    rows = db.session.connection().execute(_LOG, {"match_id": match.id})
    return [
        line._replace(token=f"step{ordinal}")
        if line.kind == Effect.STEPPED and not line.token
        else line
        for ordinal, line in enumerate(map(LogLine._make, rows))
    ]


def state_of(match: Match, result: Result | None = None) -> MatchState:
    sheet, log = match.scoresheet(), log_of(match)
    result = result or replay(sheet)
    return MatchState(sheet, result, match.side_ids, match.deal_ids, log, match.version)


def perform(match: Match, action: Action, seen: MatchState | None = None) -> Outcome:
    """`seen` spares a replay if the match is still at that version."""
    with match_lock(match):
        is_current = seen and seen.version == match.version
        state = replace(seen, log=log_of(match)) if seen and is_current else state_of(match)
        outcome = decide(state, action)
        if lines := outcome.state.log[len(state.log) :]:
            rows = [line._asdict() | {"match_id": match.id} for line in lines]
            for row in rows:
                del row["at"]
            db.session.connection().execute(insert(Change), rows)
        if outcome.effect in CHANGING:
            match.deals = list(outcome.state.scoresheet.deals)
            match.deal_ids = list(outcome.state.deal_ids)
            store_result(match, outcome.state.result)
        return outcome
