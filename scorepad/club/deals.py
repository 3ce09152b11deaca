"""Storing what is decided about a deal, together with its token and a line in the match's log."""

from collections.abc import Callable
from datetime import datetime

from sqlalchemy import bindparam, insert, select

from scorepad.club.database import db
from scorepad.club.locking import match_lock
from scorepad.club.matches import store_result
from scorepad.club.models import Change, Match
from scorepad.engine.deal import Deal
from scorepad.engine.fingerprints import fingerprint
from scorepad.engine.outcomes import outcome_of_removing, outcome_of_saving
from scorepad.engine.replay import ScoredDeal, replay
from scorepad.engine.saving import Effect, Ledger, RemoveRequest, SaveRequest
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.steps.undoing import Trail, trail_after

_BY_TOKEN = select(Change.fingerprint).where(
    Change.match_id == bindparam("match_id"), Change.token == bindparam("token")
)
_LOG = insert(Change)
_LONGEST_TRAIL = 24  # It goes with each page, so that a phone can undo with no connection.

# Sees the match as it would be with the deal (None if it is there already), and can refuse it.
LastLook = Callable[[Scoresheet, ScoredDeal | None], None]


def save_deal(match: Match, request: SaveRequest, last_look: LastLook | None = None) -> Effect:
    with match_lock(match):
        ledger = _ledger(match, request.token)
        effect, scoresheet, logged = outcome_of_saving(match.scoresheet(), request, ledger)
        mine = fingerprint(request.deal, scoresheet.scoring)
        if effect is Effect.AGREED and last_look:
            last_look(scoresheet, None)
        if effect is Effect.AGREED and request.token:
            # Without its token on record, a retry could bring the deal back after an undo.
            _log(match, effect, request, mine)
        elif effect not in (Effect.AGREED, Effect.REPEATED):
            _store(match, scoresheet, request.number, last_look)
            match.moves += effect is Effect.INSERTED
            _log(match, effect, request, mine, logged)
        return effect


def remove_deal(match: Match, request: RemoveRequest) -> None:
    """Take back a step, or take a deal out. Later deals move up, and the log keeps what it said."""
    with match_lock(match):
        ledger = _ledger(match, request.token)
        effect, scoresheet, removed = outcome_of_removing(match.scoresheet(), request, ledger)
        if effect is Effect.REPEATED:
            return
        _log(match, effect, request, Effect.REMOVED, removed)
        match.deals = list(scoresheet.deals)
        # Taking the last deal away moves no other.
        match.moves -= effect is Effect.REMOVED and request.number <= len(match.deals)
        store_result(match)


def trail_of(match: Match) -> Trail:
    """The latest steps that have not been undone."""
    lines = select(Change.kind, Change.number, Change.token, Change.before)
    log = db.session.execute(lines.where(Change.match_id == match.id).order_by(Change.id))
    trail: Trail = []
    for ordinal, (kind, number, token, step) in enumerate(log):
        trail = trail_after(trail, kind, number, trail_token(token, ordinal), step)
    return trail[-_LONGEST_TRAIL:]


def trail_token(token: str | None, ordinal: int) -> str:
    """What the trail calls a line of the log. A program's step may have no token of its own."""
    return token if token and token.isalnum() else f"step{ordinal}"


def deal_removed_with(match: Match, token: str, number: int) -> Deal | None:
    """What deal `number` said, if the request with this token removed it and none came since."""
    if not token.isalnum():
        return None
    latest = db.session.scalar(
        select(Change).where(Change.match_id == match.id).order_by(Change.id.desc()).limit(1)
    )
    return latest.before if latest and (latest.token, latest.number) == (token, number) else None


def came_from_another(match: Match, deal_print: str, sender: str, since: datetime) -> bool:
    """Whether someone else has saved such a deal since then, and `sender` hasn't after them."""
    saves = select(Change.kind, Change.sender).where(
        Change.match_id == match.id, Change.fingerprint == deal_print, Change.at >= since
    )
    for kind, saved_by in db.session.execute(saves.order_by(Change.id.desc())).all():
        if saved_by == sender:
            return False
        if kind != Effect.AGREED:
            return True
    return False


def _ledger(match: Match, token: str | None) -> Ledger:
    asked = {"match_id": match.id, "token": token}
    came_with = db.session.connection().scalar(_BY_TOKEN, asked) if token else None
    return Ledger(match.version, match.finished, came_with)


def _store(match: Match, scoresheet: Scoresheet, number: int, last_look: LastLook | None) -> None:
    result = replay(scoresheet)
    if last_look:
        last_look(scoresheet, result.deals[number - 1])
    match.deals = list(scoresheet.deals)
    store_result(match, result)


def _log(
    match: Match,
    effect: Effect,
    request: SaveRequest | RemoveRequest,
    mine: str,
    before: Deal | None = None,
) -> None:
    change = {
        "match_id": match.id,
        "kind": effect.value,
        "number": request.number,
        "token": request.token,
        "fingerprint": mine if request.token or effect is Effect.ADDED else None,
        "sender": request.sender if isinstance(request, SaveRequest) else None,
        "before": before,
    }
    db.session.connection().execute(_LOG, change)
