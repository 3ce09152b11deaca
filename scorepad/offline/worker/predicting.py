"""Predicts what the server will make of a match's queued actions, by applying them here."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from scorepad.core.limits import MAX_DEALS
from scorepad.core.problems import ConflictError, RefusedError
from scorepad.engine.actions.action import SAVES, Action
from scorepad.engine.actions.deciding import decide
from scorepad.engine.actions.state import CHANGING, MatchState
from scorepad.engine.document import revise_scoresheet
from scorepad.engine.replay import Result
from scorepad.engine.scoresheet import Scoresheet
from scorepad.matches.forms.ending import PlayOnForm, play_on_form
from scorepad.offline.worker.match import Json, PhoneMatch, read_stored, state_in
from scorepad.offline.worker.place import here
from scorepad.offline.worker.stand_ins.server import MultiDict
from scorepad.screen.actions import read_action
from scorepad.screen.deal_form import DealForm, Typed

_STUCK = ("invalid", "queried", "conflict", "too_late", "behind")


class QueuedAction(NamedTuple):
    id: str
    kind: str
    action: str  # As JSON.
    typed: Typed
    pairs: list[list[str]]


@dataclass(frozen=True, eq=False)
class Prediction:
    """A match after some queued actions, and what became of the last of them."""

    match: PhoneMatch
    state: MatchState
    unsent: frozenset[str] = frozenset()  # Deals, by their ids.
    queued: QueuedAction | None = None
    outcome: str = ""
    form: DealForm | None = None
    play_on: PlayOnForm | None = None

    @property
    def scoresheet(self) -> Scoresheet:
        return self.state.scoresheet

    @property
    def result(self) -> Result:
        return self.state.result

    @property
    def is_stuck(self) -> bool:
        return self.outcome in _STUCK

    def in_state(self, state: MatchState) -> "Prediction":
        return replace(self, match=replace(self.match, as_it_stands=state.scoresheet), state=state)

    def with_scoresheet(self, scoresheet: Scoresheet) -> "Prediction":
        return self.in_state(self.state.with_scoresheet(scoresheet))


def predictions(stored: str, queued_actions: Iterable[str]) -> list[Prediction]:
    """The match as stored, and after each queued action.

    The arguments are JSON text, so that they can be cache keys.
    """
    found = [as_stored(stored)]
    for queued in queued_actions:
        found.append(after(found[-1], queued))
    return found


def predicted(asked: Json) -> Prediction:
    """A call's `match` after all of its `queuedActions`."""
    return predictions(asked["match"], asked["queuedActions"])[-1]


@lru_cache(maxsize=16)
def as_stored(stored: str) -> Prediction:
    match = read_stored(json.loads(stored))
    return Prediction(match, state_in(match))


def read_queued(as_json: str) -> QueuedAction:
    queued = json.loads(as_json)
    typed = dict(queued["fields"][::-1])  # As on the server, the first of each name counts.
    return QueuedAction(queued["id"], queued["kind"], queued["action"], typed, queued["fields"])


@lru_cache(maxsize=2 * MAX_DEALS)
def after(before: Prediction, as_json: str, asking: bool = False) -> Prediction:
    """Applies one queued action.

    A deal with warnings is counted. With `asking`, it is refused with those warnings instead, as
    the server would.
    """
    queued = read_queued(as_json)
    prediction = Prediction(before.match, before.state, before.unsent, queued)
    if before.is_stuck:
        return replace(prediction, outcome="behind")
    try:
        if queued.kind in _BUTTONS:
            return _BUTTONS[queued.kind](prediction, queued)
        action = read_action(queued.action, prediction.state)
        if action.kind not in SAVES:
            return _decided(prediction, action)
    except RefusedError as refusal:
        outcome = "conflict" if isinstance(refusal, ConflictError) else "invalid"
        return replace(prediction, outcome=outcome)
    form = DealForm(prediction.state, action, queued.typed)
    try:
        if form.read():
            action = form.filled_in_action()
            return _decided(prediction, action if asking else replace(action, confirmed=None))
    except RefusedError as refusal:
        form.refuse(refusal)
    return replace(prediction, form=form, outcome=form.outcome)


def _decided(prediction: Prediction, action: Action) -> Prediction:
    effect, state, _ = decide(prediction.state, action)
    changed = [state.log[-1].deal_id] if effect in CHANGING else []
    unsent = prediction.unsent | frozenset(changed)
    return replace(prediction.in_state(state), unsent=unsent, outcome=effect.value)


def _ended(prediction: Prediction, queued: QueuedAction) -> Prediction:
    if (ended := queued.typed["ended"]) == "reopen":
        scoresheet = replace(prediction.scoresheet, ended=None, named_winners=None)
    elif ended == "keep_winners":
        scoresheet = replace(
            prediction.scoresheet, totals_when_named=list(prediction.result.totals)
        )
    elif prediction.result.finished and prediction.scoresheet.ended != ended:
        return replace(prediction, outcome="conflict")
    else:
        scoresheet = replace(prediction.scoresheet, ended=ended)
    return replace(prediction.with_scoresheet(scoresheet), outcome="ended")


def _played_on(prediction: Prediction, queued: QueuedAction) -> Prediction:
    here.post(MultiDict(queued.pairs))
    form = play_on_form(prediction.scoresheet, prediction.result)
    is_valid = form and form.accepted()
    here.open({})
    if not form:
        return replace(prediction, outcome="repeated")
    if not is_valid:
        return replace(prediction, outcome="invalid", play_on=form)
    scoresheet, key = prediction.scoresheet, form.rule.key
    set_aside = {key: scoresheet.scoring.rules[key]} | prediction.match.rules_set_aside
    prediction = replace(prediction, match=replace(prediction.match, rules_set_aside=set_aside))
    prolonged = revise_scoresheet(scoresheet, rules={**scoresheet.rules, key: form.to.data})
    return replace(prediction.with_scoresheet(prolonged), outcome="played_on")


_BUTTONS = {"end": _ended, "play-on": _played_on}
