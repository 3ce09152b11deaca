"""Saving, putting in and removing deals, so that none is ever doubled or silently overwritten."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from sqlalchemy import bindparam, insert, select

from scorepad.club.database import db
from scorepad.club.locking import match_lock, require_version
from scorepad.club.matches import store_result
from scorepad.club.models import Change, Match
from scorepad.core.digest import digest
from scorepad.core.limits import MAX_DEALS
from scorepad.core.problems import ConflictError, Problem, RefusedError, refuse_any
from scorepad.core.text import Text
from scorepad.engine.deals import deal_problems, fingerprint
from scorepad.engine.document import too_many_deals
from scorepad.engine.fields import Deal
from scorepad.engine.latecomers import sparing_starting_totals
from scorepad.engine.replay import replay
from scorepad.engine.scoresheet import Scoresheet


class Done(StrEnum):
    """What became of a request. All but a repeat are logged as a change of that kind."""

    ADDED = "added"
    CORRECTED = "corrected"
    INSERTED = "inserted"
    REMOVED = "removed"
    AGREED = "agreed"  # Another phone had saved the same deal.
    REPEATED = "repeated"


class QueriedError(RefusedError):
    """The deal is legal but odd, and the player is to be asked before it is saved."""


@dataclass(frozen=True)
class Terms:
    """What the sender knew, and how to recognise the request if it comes again."""

    token: str | None = None
    version: int | None = None  # Of the match: from the API.
    seen: str | None = None  # The fingerprint of the deal at that number: from a page.
    after: str | None = None  # The fingerprint of the deal before it, when the form was begun.
    seating: str | None = None  # Who sat where then.
    ask_if_odd: bool = False


_BY_TOKEN = select(Change.fingerprint).where(
    Change.match_id == bindparam("match_id"), Change.token == bindparam("token")
)
_LOG = insert(Change)


def fingerprint_at(scoresheet: Scoresheet, number: int) -> str | None:
    if not 1 <= number <= len(scoresheet.deals):
        return None
    return fingerprint(scoresheet.deals[number - 1], scoresheet.scoring)


def seating_of(scoresheet: Scoresheet) -> str:
    return digest(scoresheet.sides)[:8]


def save_deal(match: Match, number: int, deal: Any, terms: Terms) -> Done:
    """Add or correct deal `number`. The checks run in the order that docs/api.md gives."""
    with match_lock(match):
        scoresheet = match.scoresheet()
        refuse_any(deal_problems(deal, scoresheet, number))
        mine, saved = fingerprint(deal, scoresheet.scoring), fingerprint_at(scoresheet, number)
        if _is_repeat(match, terms.token, mine):
            return Done.REPEATED
        if mine == saved:
            # Without its token on record, a retry could bring the deal back after an undo.
            if terms.token:
                _log(match, Done.AGREED, number, terms.token, mine)
            return Done.AGREED
        require_version(match, terms.version)
        if saved and (terms.version is not None or terms.seen == saved):
            done, before = Done.CORRECTED, scoresheet.deals[number - 1]
        else:
            _require_next(match, number, terms)
            if (
                terms.after
                and terms.after != mine
                and fingerprint_at(scoresheet, number - 1) == mine
            ):
                raise _already_saved_as(number - 1)
            done, before = Done.ADDED, None
        deals = [*scoresheet.deals[: number - 1], deal, *scoresheet.deals[number:]]
        _store(match, replace(scoresheet, deals=deals), number, terms)
        _log(match, done, number, terms.token, mine, before)
        return done


def insert_deal(match: Match, number: int, deal: Deal, terms: Terms) -> Done:
    """Put a forgotten deal in as `number`, before the deal that was seen there."""
    with match_lock(match):
        scoresheet = match.scoresheet()
        refuse_any(deal_problems(deal, scoresheet, number))
        mine = fingerprint(deal, scoresheet.scoring)
        if _is_repeat(match, terms.token, mine):
            return Done.REPEATED
        if (
            terms.seen != fingerprint_at(scoresheet, number)
            or not 1 <= number <= len(scoresheet.deals) + 1
        ):
            raise _changed(number)
        deals = [*scoresheet.deals[: number - 1], deal, *scoresheet.deals[number - 1 :]]
        _store(match, replace(scoresheet, deals=deals), number, terms)
        _log(match, Done.INSERTED, number, terms.token, mine)
        return Done.INSERTED


def remove_deal(match: Match, number: int, terms: Terms) -> None:
    """Take a deal out; later ones move up. The log keeps what it said."""
    with match_lock(match):
        if _is_repeat(match, terms.token, Done.REMOVED):
            return
        require_version(match, terms.version)
        scoresheet = match.scoresheet()
        saved = fingerprint_at(scoresheet, number)
        if saved is None or (terms.version is None and terms.seen != saved):
            raise _changed(number)
        # The API knows of no starting totals, and removes just what it is told to.
        deals = (
            sparing_starting_totals(scoresheet, number) if terms.seen else list(scoresheet.deals)
        )
        _log(match, Done.REMOVED, number, terms.token, Done.REMOVED, deals.pop(number - 1))
        match.deals = deals
        store_result(match)


def deal_removed_with(match: Match, token: str, number: int) -> Deal | None:
    """What deal `number` said, if the request with this token removed it and none came since."""
    if not token.isalnum():
        return None
    latest = db.session.scalar(
        select(Change).where(Change.match_id == match.id).order_by(Change.id.desc()).limit(1)
    )
    return latest.before if latest and (latest.token, latest.number) == (token, number) else None


def _is_repeat(match: Match, token: str | None, mine: str) -> bool:
    if not token:
        return False
    known = db.session.connection().scalar(_BY_TOKEN, {"match_id": match.id, "token": token})
    if known not in (None, mine):
        text = Text("This form has already been saved, with other entries.")
        raise ConflictError(Problem("token_reused", text))
    return known is not None


def _require_next(match: Match, number: int, terms: Terms) -> None:
    upcoming = len(match.deals) + 1
    if terms.seen:
        raise _changed(number)
    if 1 <= number < upcoming:
        text = Text("Deal %(number)s is already saved, and says something else.", number=number)
        raise ConflictError(Problem("deal_differs", text, deal=number))
    if match.finished:
        text = Text("The match is over, so it takes no new deal.")
        raise ConflictError(Problem("match_over", text, deal=number))
    if number != upcoming:
        text = Text("The next deal is number %(number)s.", number=upcoming)
        raise ConflictError(Problem("not_the_next_deal", text, deal=number))


def _changed(number: int) -> ConflictError:
    text = Text("Deal %(number)s has been changed or removed in the meantime.", number=number)
    return ConflictError(Problem("deal_changed", text, deal=number))


def _already_saved_as(number: int) -> ConflictError:
    """After an undo, two phones can have the same deal under different numbers."""
    text = Text(
        "Deal %(number)s has changed in the meantime, and now says the same as this one.",
        number=number,
    )
    return ConflictError(Problem("deal_doubled", text, deal=number))


def _store(match: Match, scoresheet: Scoresheet, number: int, terms: Terms) -> None:
    if match.final_totals is not None:
        text = Text("Only the final totals are known.")
        raise ConflictError(Problem("match_over", text, deal=number))
    if len(scoresheet.deals) > MAX_DEALS:
        raise RefusedError(too_many_deals())
    result = replay(scoresheet)
    warnings = list(result.deals[number - 1].warnings)
    if terms.seating and terms.seating != seating_of(scoresheet):
        text = Text("The players have changed. Check that everything is under the right name.")
        warnings.append(Problem("seats_changed", text))
    if terms.ask_if_odd and warnings:
        raise QueriedError(*warnings)
    match.deals = list(scoresheet.deals)
    store_result(match, result)


def _log(
    match: Match, done: Done, number: int, token: str | None, mine: str, before: Deal | None = None
) -> None:
    change = {"match_id": match.id, "kind": done.value, "number": number, "before": before}
    db.session.connection().execute(_LOG, change | {"token": token, "fingerprint": token and mine})
