"""What a match comes to when the notes that wait are applied as the server will apply them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from scorepad.core.limits import MAX_DEALS
from scorepad.core.problems import ConflictError, RefusedError
from scorepad.engine.deal import Deal
from scorepad.engine.document import revise_scoresheet
from scorepad.engine.outcomes import Outcome, outcome_of_removing, outcome_of_saving
from scorepad.engine.replay import Result, replay
from scorepad.engine.saving import Effect, Ledger, RemoveRequest, SaveRequest, TheStep, number_now
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.steps.undoing import Trail, trail_after
from scorepad.phone.match import PhoneMatch, read_stored
from scorepad.phone.place import here
from scorepad.phone.stand_ins.server import MultiDict
from scorepad.screen.deal_form import DealForm, Typed, as_posted, seen_in
from scorepad.screen.removals import removal_in
from scorepad.web.forms.ending import PlayOnForm, play_on_form

_STUCK = ("invalid", "queried", "conflict", "too_late", "behind")


class Note(NamedTuple):
    id: str
    kind: str
    number: int
    typed: Typed
    pairs: list[list[str]]


@dataclass(frozen=True, eq=False)
class Standing:
    """A match after some notes, and what became of the last of them."""

    match: PhoneMatch
    result: Result
    trail: Trail
    unsent: frozenset[int] = frozenset()  # Deals, by their numbers.
    note: Note | None = None
    outcome: str = ""
    form: DealForm | None = None
    play_on: PlayOnForm | None = None
    number: int = 0
    request: SaveRequest | RemoveRequest | None = None  # If it had an effect.
    removed: Deal | None = None

    @property
    def scoresheet(self) -> Scoresheet:
        return self.match.as_it_stands

    @property
    def is_stuck(self) -> bool:
        return self.outcome in _STUCK

    @property
    def holds_up_others(self) -> bool:
        """A removal that no longer fits has most likely arrived, and only its reply was lost."""
        is_removal = self.note is not None and self.note.kind == "remove"
        return self.is_stuck and not (is_removal and self.outcome == "conflict")

    @property
    def ledger(self) -> Ledger:
        return Ledger(self.match.version, self.result.finished)

    def moved_since(self, note: Note) -> int:
        return self.match.moves - int(note.typed.get("moves") or self.match.moves)

    def number_for(self, note: Note) -> int:
        return number_now(self.scoresheet, note.number, seen_in(note.typed), self.moved_since(note))

    def with_scoresheet(self, scoresheet: Scoresheet, moved: int = 0) -> "Standing":
        match = replace(self.match, as_it_stands=scoresheet, moves=self.match.moves + moved)
        return replace(self, match=match, result=replay(scoresheet))


def standings(stored: str, notes: Iterable[str]) -> list[Standing]:
    """As stored, and after each note. They come as JSON, by which earlier work is found again."""
    found = [_as_stored(stored)]
    for note in notes:
        found.append(after(found[-1], note))
    return found


@lru_cache(maxsize=16)
def _as_stored(stored: str) -> Standing:
    match = read_stored(json.loads(stored))
    return Standing(match, replay(match.as_it_stands), match.stored.get("trail") or [])


def read_note(as_json: str) -> Note:
    note = json.loads(as_json)
    typed = dict(note["fields"][::-1])  # As on the server, the first of each name counts.
    return Note(note["id"], note["kind"], note.get("number", 0), typed, note["fields"])


@lru_cache(maxsize=2 * MAX_DEALS)
def after(before: Standing, as_json: str) -> Standing:
    note = read_note(as_json)
    standing = Standing(before.match, before.result, before.trail, before.unsent, note)
    if before.holds_up_others:
        return replace(standing, outcome="behind")
    if "drop" in note.typed:
        return replace(standing, outcome="dropped")
    try:
        return _APPLIED_BY[note.kind](standing, note)
    except RefusedError:
        return replace(standing, outcome="invalid")


def form_of(standing: Standing, note: Note, number: int) -> DealForm:
    scoresheet = standing.scoresheet
    return DealForm(scoresheet, *as_posted(scoresheet, standing.result, number, note.typed))


def _saved(standing: Standing, note: Note) -> Standing:
    if note.typed.get("token") in [step["token"] for step in standing.trail]:
        return replace(standing, outcome=Effect.REPEATED.value)
    number = standing.number_for(note)
    form = form_of(standing, note, number)
    standing = replace(standing, form=form, number=number)
    try:
        if form.read():
            request = form.as_request(number, inserting=note.kind == "insert")
            outcome = outcome_of_saving(standing.scoresheet, request, standing.ledger)
            return _with_outcome(standing, request, outcome)
    except RefusedError as refusal:
        form.refuse(refusal)
    return replace(standing, outcome=form.outcome)


def _removed(standing: Standing, note: Note) -> Standing:
    has_gone = standing.moved_since(note) < 0
    request = removal_in(note.typed, standing.number_for(note), deal_has_gone=has_gone)
    left = trail_after(standing.trail, Effect.UNSTEPPED, request.number, request.token, None)
    if isinstance(request.basis, TheStep) and len(left) == len(standing.trail):
        return replace(standing, outcome=Effect.REPEATED.value)
    try:
        outcome = outcome_of_removing(standing.scoresheet, request, standing.ledger)
    except ConflictError:
        return replace(standing, outcome="conflict")
    return _with_outcome(standing, request, outcome)


def _with_outcome(
    standing: Standing, request: SaveRequest | RemoveRequest, outcome: Outcome
) -> Standing:
    effect, scoresheet, logged = outcome
    if effect is Effect.AGREED:
        return replace(standing, outcome=effect.value)
    number, last = request.number, len(scoresheet.deals)
    if effect is Effect.REMOVED:
        moved = -1 if number <= last else 0
        unsent = [n if n < number else n - 1 for n in standing.unsent if n != number]
    else:
        moved = 1 if effect is Effect.INSERTED else 0
        unsent = [number, *(n if n < number else n + moved for n in standing.unsent)]
    return replace(
        standing.with_scoresheet(scoresheet, moved),
        unsent=frozenset([n for n in unsent if n <= last]),
        trail=trail_after(standing.trail, effect, number, request.token, logged),
        outcome=effect.value,
        request=request,
        removed=logged if effect is Effect.REMOVED else None,
    )


def _ended(standing: Standing, note: Note) -> Standing:
    if (ended := note.typed["ended"]) == "reopen":
        scoresheet = replace(standing.scoresheet, ended=None, named_winners=None)
    elif ended == "keep_winners":
        scoresheet = replace(standing.scoresheet, totals_when_named=list(standing.result.totals))
    elif standing.result.finished and standing.scoresheet.ended != ended:
        return replace(standing, outcome="conflict")
    else:
        scoresheet = replace(standing.scoresheet, ended=ended)
    return replace(standing.with_scoresheet(scoresheet), outcome="ended")


def _played_on(standing: Standing, note: Note) -> Standing:
    here.post(MultiDict(note.pairs))
    form = play_on_form(standing.scoresheet, standing.result)
    is_valid = form and form.accepted()
    here.open({})
    if not form:
        return replace(standing, outcome=Effect.REPEATED.value)
    if not is_valid:
        return replace(standing, outcome="invalid", play_on=form)
    scoresheet, key = standing.scoresheet, form.rule.key
    set_aside = {key: scoresheet.scoring.rules[key]} | standing.match.rules_set_aside
    standing = replace(standing, match=replace(standing.match, rules_set_aside=set_aside))
    prolonged = revise_scoresheet(scoresheet, rules={**scoresheet.rules, key: form.to.data})
    return replace(standing.with_scoresheet(prolonged), outcome="played_on")


_APPLIED_BY = {
    "new": _saved,
    "correct": _saved,
    "insert": _saved,
    "remove": _removed,
    "end": _ended,
    "play-on": _played_on,
}
