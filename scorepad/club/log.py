"""A match's log of corrections, and going back to what a deal said before."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import select

from scorepad.club import deals
from scorepad.club.database import db
from scorepad.club.locking import match_lock
from scorepad.club.models import Change, Match
from scorepad.club.overtaken import OvertakenError
from scorepad.core.problems import ConflictError, Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fingerprints import fingerprint_at
from scorepad.engine.latecomers import with_latecomers
from scorepad.engine.saving import AsNext, Before, Effect, InPlaceOf, SaveRequest
from scorepad.engine.seating import Reseating, written_dealers
from scorepad.engine.steps.restoring import with_later_steps
from scorepad.engine.steps.undoing import Trail, trail_after

_CORRECTIONS = (Effect.CORRECTED, Effect.INSERTED, Effect.REMOVED)


class Correction(NamedTuple):
    ordinal: int  # Its place in the match's log, which an export keeps.
    change: Change
    number_now: int  # Where that deal is, or would be, after all that has happened since.
    removed_by: int | None  # The ordinal of the change that took it out, if it is still out.

    @property
    def can_restore(self) -> bool:
        put_back = self.change.kind == Effect.REMOVED and self.removed_by is None
        return self.change.before is not None and not put_back


def corrections(match: Match, most: int) -> list[Correction]:
    """The latest first."""
    log = _log_of(match)
    shown = [n for n, change in enumerate(log) if change.kind in _CORRECTIONS]
    return [_traced(log, ordinal) for ordinal in reversed(shown[-most:])]


def restore(match: Match, ordinal: int, replacing: str) -> None:
    """Doing it twice is doing it once. `replacing` is the fingerprint of the deal to give way."""
    with match_lock(match):
        log, scoresheet = _log_of(match), match.scoresheet()
        is_a_correction = ordinal < len(log) and log[ordinal].kind in _CORRECTIONS
        if not is_a_correction or not (before := log[ordinal].before):
            raise ConflictError(Problem("nothing_to_restore", Text("There is nothing to restore.")))
        correction = _traced(log, ordinal)
        number = min(correction.number_now, len(scoresheet.deals) + 1)
        seen = fingerprint_at(scoresheet, number)
        if correction.removed_by is not None:
            if replacing:  # The page showed a deal that has been removed since.
                raise OvertakenError
            deal, token = (
                with_latecomers(before, scoresheet),
                _put_back_token(correction.removed_by),
            )
            deals.save_deal(match, SaveRequest(number, deal, Before(seen), token))
        elif correction.can_restore:
            now = scoresheet.deals[number - 1] if seen else None
            deal = with_latecomers(before, scoresheet, replacing=now)
            if now:
                deal = with_later_steps(deal, now, *_steps_since(log, ordinal), scoresheet.scoring)
            if now and number != correction.change.number and number in written_dealers(scoresheet):
                deal = deal | {"dealer": now["dealer"]}  # The deal has moved to another's turn.
            basis = InPlaceOf(replacing) if seen else AsNext()
            deals.save_deal(match, SaveRequest(number, deal, basis))


def correct_deals(match: Match, corrected: Mapping[int, Deal]) -> None:
    """Replace deals by number, as part of a larger change that has checked them."""
    for number in sorted(corrected):
        before = match.deals[number - 1]
        db.session.add(
            Change(match_id=match.id, kind=Effect.CORRECTED.value, number=number, before=before)
        )
    match.deals = [corrected.get(number, deal) for number, deal in enumerate(match.deals, 1)]


def reseat_log(match: Match, reseating: Reseating) -> None:
    """Earlier versions follow the players too. The match holds its reseated deals already."""
    log, old = _log_of(match), reseating.old
    for ordinal, change in enumerate(log):
        if not change.before:
            continue
        _, _, number, removed_by = _traced(log, ordinal)
        if change.kind in _CORRECTIONS and removed_by is None and number <= len(old.deals):
            moved = reseating.deal(with_latecomers(change.before, old, old.deals[number - 1]))
            now = match.deals[number - 1]
            # Where the new seats made it necessary to write the dealer in, it stays so.
            is_written_in = "dealer" in now and "dealer" not in old.deals[number - 1]
            change.before = {"dealer": now["dealer"]} | moved if is_written_in else moved
        else:
            change.before = reseating.deal(with_latecomers(change.before, old))


def _log_of(match: Match) -> Sequence[Change]:
    in_order = select(Change).where(Change.match_id == match.id).order_by(Change.id)
    return db.session.scalars(in_order).all()


def _put_back_token(removal: int) -> str:
    return f"put-back-{removal}"


def _steps_since(log: Sequence[Change], ordinal: int) -> tuple[list[Deal], list[Deal]]:
    """The steps that have been taken in a change's deal since it was made, and those undone."""
    in_that_deal = {
        later
        for later, (number, removed_by) in enumerate(_whereabouts(log, ordinal), ordinal)
        if log[later].number == number and removed_by is None
    }
    taken: list[Deal] = []
    undone: list[Deal] = []
    trail: Trail = []
    for line, change in enumerate(log):
        token = deals.trail_token(change.token, line)
        earlier, trail = trail, trail_after(trail, change.kind, change.number, token, change.before)
        if line in in_that_deal and change.kind == Effect.STEPPED and change.before:
            taken.append(change.before)
        elif line in in_that_deal and change.kind == Effect.UNSTEPPED:
            undone += [each["step"] for each in earlier if each not in trail]
    return taken, undone


def _traced(log: Sequence[Change], ordinal: int) -> Correction:
    *_, (number, removed_by) = _whereabouts(log, ordinal)
    return Correction(ordinal, log[ordinal], number, removed_by)


def _whereabouts(log: Sequence[Change], ordinal: int) -> Iterator[tuple[int, int | None]]:
    """A deal's number and what has removed it: after its own change, and after each later one."""
    number = log[ordinal].number
    removed_by = ordinal if log[ordinal].kind == Effect.REMOVED else None
    yield number, removed_by
    for later, change in enumerate(log[ordinal + 1 :], ordinal + 1):
        if removed_by is not None and change.token == _put_back_token(removed_by):
            number, removed_by = change.number, None
        elif change.kind == Effect.INSERTED and change.number <= number:
            number += 1
        elif change.kind == Effect.REMOVED and change.number < number:
            number -= 1
        elif change.kind == Effect.REMOVED and change.number == number and removed_by is None:
            removed_by = later
        yield number, removed_by
