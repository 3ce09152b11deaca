"""What a request to save or remove a deal amounts to. It is decided here, and stored elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from scorepad.core.problems import ConflictError, Problem, StaleError, TooLateError
from scorepad.core.text import Text
from scorepad.engine.entries import Entry
from scorepad.engine.fingerprints import fingerprint, fingerprint_at
from scorepad.engine.questions.question import Question, Turn
from scorepad.engine.scoresheet import Scoresheet


class AsNext(NamedTuple):
    """A new deal, to follow the last."""

    after: str | None = None  # The fingerprint of the deal before it, when it was begun.


class InPlaceOf(NamedTuple):
    """A page names the deal that it showed, so changes to other deals are no obstacle."""

    seen: str  # A fingerprint.


class Before(NamedTuple):
    """A forgotten deal. With nothing `seen`, it goes last."""

    seen: str | None
    after: str | None = None  # As in `AsNext`, and empty before the first deal.


class TheLast(NamedTuple):
    """Undo means the latest deal, and no other."""

    seen: str


class AsStep(NamedTuple):
    """Part of a deal, for `steps/taking.py` to apply."""

    entry: Entry
    own: Sequence[Question]  # Those that it answers.
    extras: Sequence[Question] = ()  # Those that it answers if it holds anything for them.
    turn: Turn | None = None
    instead_of: str | None = None  # The fingerprint of a deal that it was chosen over.


class TheStep(NamedTuple):
    """Undo, where the latest thing was a step."""

    step: Any  # Unchecked.


class AtVersion(NamedTuple):
    """A program names the version of the whole match."""

    version: int


@dataclass(frozen=True)
class SaveRequest:
    number: int
    deal: Any  # Unchecked.
    basis: AsNext | InPlaceOf | Before | AsStep | AtVersion = AsNext()  # noqa: RUF009 (immutable)
    token: str | None = None  # The same each time that this request is sent.
    sender: str | None = None  # The same for all that one browser sends.


@dataclass(frozen=True)
class RemoveRequest:
    number: int
    basis: InPlaceOf | TheLast | TheStep | AtVersion
    token: str | None = None


class Ledger(NamedTuple):
    """What is on record about the match, besides its score sheet."""

    version: int
    finished: bool
    token_came_with: str | None = (
        None  # A fingerprint, if the request's token has been here before.
    )


class Effect(StrEnum):
    """What a request does. All but a repeat go into the match's log under these names."""

    REPEATED = "repeated"
    AGREED = "agreed"  # Another phone had saved the same deal.
    ADDED = "added"
    CORRECTED = "corrected"
    INSERTED = "inserted"
    REMOVED = "removed"
    STEPPED = "stepped"
    UNSTEPPED = "unstepped"


Decision = Effect | ConflictError


def decide(scoresheet: Scoresheet, request: SaveRequest, ledger: Ledger) -> Decision:
    """For a legal deal. The first row that fits decides, as in the table in docs/api.md."""
    number, basis = request.number, request.basis
    mine, saved = fingerprint(request.deal, scoresheet.scoring), fingerprint_at(scoresheet, number)
    if ledger.token_came_with:
        return repeat(ledger, mine)
    if isinstance(basis, Before):
        return _insertion(scoresheet, number, basis, mine)
    if mine == saved:
        return Effect.AGREED
    if isinstance(basis, AtVersion) and basis.version != ledger.version:
        return stale_version()
    if isinstance(basis, AtVersion) and saved:
        return Effect.CORRECTED
    if isinstance(basis, InPlaceOf):
        return Effect.CORRECTED if basis.seen == saved else deal_changed(number)
    return _addition(scoresheet, request, ledger, mine)


def decide_removal(scoresheet: Scoresheet, request: RemoveRequest, ledger: Ledger) -> Decision:
    basis, saved = request.basis, fingerprint_at(scoresheet, request.number)
    if ledger.token_came_with:
        return repeat(ledger, Effect.REMOVED)
    if isinstance(basis, AtVersion) and basis.version != ledger.version:
        return stale_version()
    if saved is None or (isinstance(basis, InPlaceOf | TheLast) and basis.seen != saved):
        return deal_changed(request.number)
    if isinstance(basis, TheLast) and request.number < len(scoresheet.deals):
        return not_the_last_deal(request.number)
    return Effect.REMOVED


def not_the_last_deal(number: int) -> ConflictError:
    text = Text("Deal %(number)s is no longer the last, so it was not undone.", number=number)
    return ConflictError(Problem("not_the_last_deal", text))


def number_now(scoresheet: Scoresheet, number: int, seen: str | None, moved: int) -> int:
    """Where a form's deal belongs, now that `moved` more deals have been put in than taken out.

    A form about a saved deal has `seen` it. A new deal can come no later than next.
    """
    if seen is None:
        return min(number + max(moved, 0), len(scoresheet.deals) + 1)
    step = 1 if moved > 0 else -1
    on_the_way = range(number, number + moved + step, step)
    return next((n for n in on_the_way if fingerprint_at(scoresheet, n) == seen), number)


def stale_version() -> StaleError:
    text = Text("The match has changed in the meantime. Look again, and try once more.")
    return StaleError(Problem("stale_version", text))


def repeat(ledger: Ledger, mine: str) -> Decision:
    if ledger.token_came_with == mine:
        return Effect.REPEATED
    text = Text("This form has already been saved, with other entries.")
    return ConflictError(Problem("token_reused", text))


def _insertion(scoresheet: Scoresheet, number: int, basis: Before, mine: str) -> Decision:
    in_range = 1 <= number <= len(scoresheet.deals) + 1
    if basis.seen != fingerprint_at(scoresheet, number) or not in_range:
        return deal_changed(number)
    if scoresheet.final_totals is not None:
        return _conflict("match_over", Text("Only the final totals are known."), number)
    return _doubled(scoresheet, number, basis.after, mine) or Effect.INSERTED


def _addition(scoresheet: Scoresheet, request: SaveRequest, ledger: Ledger, mine: str) -> Decision:
    number, basis, upcoming = request.number, request.basis, len(scoresheet.deals) + 1
    if 1 <= number < upcoming:
        text = Text("Deal %(number)s is already saved, and says something else.", number=number)
        return _conflict("deal_differs", text, number)
    if ledger.finished:
        text = Text("The match is over, so it takes no new deal.")
        return TooLateError(Problem("match_over", text, deal=number))
    if number != upcoming:
        text = Text("The next deal is number %(number)s.", number=upcoming)
        return _conflict("not_the_next_deal", text, number)
    after = basis.after if isinstance(basis, AsNext) else None
    return _doubled(scoresheet, number, after, mine) or Effect.ADDED


def _doubled(
    scoresheet: Scoresheet, number: int, after: str | None, mine: str
) -> ConflictError | None:
    """After an undo or an insertion, two phones can have the same deal under different numbers."""
    if after in (None, mine) or fingerprint_at(scoresheet, number - 1) != mine:
        return None
    text = Text(
        "Deal %(number)s has changed in the meantime, and now says the same as this one.",
        number=number - 1,
    )
    return _conflict("deal_doubled", text, number - 1)


def deal_changed(number: int) -> ConflictError:
    text = Text("Deal %(number)s has been changed or removed in the meantime.", number=number)
    return _conflict("deal_changed", text, number)


def _conflict(code: str, text: Text, number: int) -> ConflictError:
    return ConflictError(Problem(code, text, deal=number))
