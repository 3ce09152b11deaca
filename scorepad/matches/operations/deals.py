"""Carrying out an action on a stored match, and restoring an earlier version of a deal."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import bindparam, insert, select

from scorepad.core.problems import ConflictError, Problem
from scorepad.core.text import Text
from scorepad.engine.actions.action import Action
from scorepad.engine.actions.deciding import Outcome, decide
from scorepad.engine.actions.refusals import deal_changed
from scorepad.engine.actions.state import CHANGING, Effect, LogLine, MatchState, standing_steps
from scorepad.engine.deal import Deal
from scorepad.engine.fingerprints import fingerprint_at, says_the_same
from scorepad.engine.replay import Result, replay
from scorepad.engine.seating import Reseating, with_latecomers, written_dealers
from scorepad.engine.steps import with_later_steps
from scorepad.matches.operations.matches import store_result
from scorepad.matches.operations.stale_pages import StalePageError
from scorepad.screen.actions import action_at
from scorepad.storage.database import db
from scorepad.storage.locks import match_lock
from scorepad.storage.models import Change, Match

_LOG = (
    select(*(getattr(Change, name) for name in LogLine._fields))
    .where(Change.match_id == bindparam("match_id"))
    .order_by(Change.id)
)

_CORRECTIONS = (Effect.CORRECTED, Effect.INSERTED, Effect.REMOVED)
_PIECES = (Effect.STEPPED, Effect.ADDED, Effect.FILLED_IN)


def log_of(match: Match) -> list[LogLine]:
    """The match's log, oldest first.

    A step or part that came with no id, as from the API, gets one here so that Undo can name it.
    """
    rows = db.session.connection().execute(_LOG, {"match_id": match.id})
    return [
        line._replace(token=f"step{ordinal}")
        if line.kind in _PIECES and line.before and not line.token
        else line
        for ordinal, line in enumerate(map(LogLine._make, rows))
    ]


def state_of(match: Match, result: Result | None = None) -> MatchState:
    sheet, log = match.scoresheet(), log_of(match)
    result = result or replay(sheet)
    return MatchState(sheet, result, match.side_ids, match.deal_ids, log, match.version)


def perform(match: Match, action: Action, seen: MatchState | None = None) -> Outcome:
    """Lock the match, decide what the action does to it, and store the outcome.

    `seen` is a state that the caller has read already. It saves a replay if the match is still at
    that version. The log is read again even so, since it can change while the version stays, as
    when a second phone agrees with a deal.
    """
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


class Correction(NamedTuple):
    ordinal: int  # Its place in the match's log, which an export keeps.
    change: LogLine
    number_now: int  # Where that deal is, or would be if it were put back.
    is_out: bool
    can_restore: bool


def corrections(state: MatchState, most: int) -> list[Correction]:
    """The lines of the log that corrected, inserted or removed a deal, latest first."""
    shown = [n for n, line in enumerate(state.log) if line.kind in _CORRECTIONS]
    return [_correction(state, ordinal) for ordinal in reversed(shown[-most:])]


def _correction(state: MatchState, ordinal: int) -> Correction:
    line = state.log[ordinal]
    if line.kind == Effect.INSERTED:  # Its `before` is the part that it entered, if anything.
        line = line._replace(before=None)
    number = state.number_of(line.deal_id)
    place = number or state.number_after(line.deal_id) or state.next_number
    is_back = any(each.token == _put_back_token(ordinal) for each in state.log[ordinal:])
    return Correction(ordinal, line, place, not number, line.before is not None and not is_back)


def restore_deal(match: Match, ordinal: int, replacing: str) -> None:
    """Bring back what a deal said before line `ordinal` of the log. A repeat does nothing.

    `replacing` is the fingerprint of the deal that the page showed in its place, or empty if the
    deal was removed.
    """
    with match_lock(match):
        state = state_of(match)
        is_a_correction = ordinal < len(state.log) and state.log[ordinal].kind in _CORRECTIONS
        if not is_a_correction or not (before := _correction(state, ordinal).change.before):
            raise ConflictError(Problem("nothing_to_restore", Text("There is nothing to restore.")))
        _, line, number, is_out, can_restore = _correction(state, ordinal)
        if is_out:
            if replacing:  # The page showed a deal that has been removed since.
                raise StalePageError
            deal = with_latecomers(before, state.scoresheet)
            action = replace(action_at(state, "insert", number), deal_id=line.deal_id, deal=deal)
            if line.kind == Effect.REMOVED and can_restore:
                action = replace(action, id=_put_back_token(ordinal))
            perform(match, action, state)
        elif can_restore:
            perform(match, _going_back(state, ordinal, number, before, replacing), state)


def _going_back(
    state: MatchState, ordinal: int, number: int, before: Deal, replacing: str
) -> Action:
    """The action that changes deal `number` back to `before`, keeping its later steps."""
    sheet = state.scoresheet
    now = sheet.deals[number - 1]
    deal = with_latecomers(before, sheet, replacing=now)
    deal = with_later_steps(deal, now, *_steps_since(state, ordinal), sheet.scoring)
    if number != state.log[ordinal].number and number in written_dealers(sheet):
        deal = deal | {"dealer": now["dealer"]}  # The deal has moved to another's turn.
    if replacing != fingerprint_at(sheet, number) and not says_the_same(deal, now, sheet.scoring):
        raise deal_changed(number)
    return replace(action_at(state, "change", number), id=None, deal=deal)


def _steps_since(state: MatchState, ordinal: int) -> tuple[list[Deal], list[Deal]]:
    """The steps taken in a log line's deal since that line, and the deal's undone steps."""
    deal_id = state.log[ordinal].deal_id
    later = [line for line in state.log[ordinal:] if line.deal_id == deal_id]
    taken = [line for line in later if line.kind == Effect.STEPPED]
    ever = [each.lines[0] for each in standing_steps(state.log[:ordinal])] + taken
    left = [each.step for each in standing_steps(state.log) if each.deal_id == deal_id]
    undone = [line.before for line in ever if line.deal_id == deal_id and line.before]
    for step in left:
        if step in undone:
            undone.remove(step)
    return [line.before for line in taken if line.before], undone


def _put_back_token(removal: int) -> str:
    return f"put-back-{removal}"


def correct_deals(match: Match, corrected: dict[int, Deal]) -> None:
    """Replace deals by number, as part of a larger change that has checked them."""
    for number in sorted(corrected):
        change = Change(match_id=match.id, kind=Effect.CORRECTED.value, number=number)
        change.deal_id, change.before = match.deal_ids[number - 1], match.deals[number - 1]
        db.session.add(change)
    match.deals = [corrected.get(number, deal) for number, deal in enumerate(match.deals, 1)]


def reseat_log(match: Match, reseating: Reseating) -> None:
    """Move the tallies in the log's earlier versions of deals to the players' new seats.

    Call this after the match's own deals have been reseated.
    """
    old = reseating.old
    versions = dict(zip(match.deal_ids, zip(old.deals, match.deals, strict=True), strict=True))
    for change in db.session.scalars(select(Change).where(Change.match_id == match.id)):
        if not change.before:
            continue
        if change.kind in _CORRECTIONS and change.deal_id in versions:
            was, now = versions[change.deal_id]
            moved = reseating.deal(with_latecomers(change.before, old, was))
            # Where the new seats made it necessary to write the dealer in, it stays so.
            is_written_in = "dealer" in now and "dealer" not in was
            change.before = {"dealer": now["dealer"]} | moved if is_written_in else moved
        else:
            change.before = reseating.deal(with_latecomers(change.before, old))
