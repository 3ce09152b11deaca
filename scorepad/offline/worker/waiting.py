"""Applies a match's queued actions on the phone, as the server will apply them."""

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
from scorepad.offline.worker.match import PhoneMatch, read_stored, state_in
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
class Standing:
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

    def in_state(self, state: MatchState) -> "Standing":
        return replace(self, match=replace(self.match, as_it_stands=state.scoresheet), state=state)

    def with_scoresheet(self, scoresheet: Scoresheet) -> "Standing":
        return self.in_state(self.state.with_scoresheet(scoresheet))


def standings(stored: str, queued_actions: Iterable[str]) -> list[Standing]:
    """The match as stored, and after each queued action.

    The arguments are JSON text, so that they can be cache keys.
    """
    found = [_as_stored(stored)]
    for queued in queued_actions:
        found.append(after(found[-1], queued))
    return found


@lru_cache(maxsize=16)
def _as_stored(stored: str) -> Standing:
    match = read_stored(json.loads(stored))
    return Standing(match, state_in(match))


def read_queued(as_json: str) -> QueuedAction:
    queued = json.loads(as_json)
    typed = dict(queued["fields"][::-1])  # As on the server, the first of each name counts.
    return QueuedAction(queued["id"], queued["kind"], queued["action"], typed, queued["fields"])


@lru_cache(maxsize=2 * MAX_DEALS)
def after(before: Standing, as_json: str, asking: bool = False) -> Standing:
    """Applies one queued action.

    An unusual deal is counted, unless `asking` is set. Then it gets the server's warning.
    """
    queued = read_queued(as_json)
    standing = Standing(before.match, before.state, before.unsent, queued)
    if before.is_stuck:
        return replace(standing, outcome="behind")
    try:
        if queued.kind in _BUTTONS:
            return _BUTTONS[queued.kind](standing, queued)
        action = read_action(queued.action, standing.state)
        if action.kind not in SAVES:
            return _decided(standing, action)
    except RefusedError as refusal:
        outcome = "conflict" if isinstance(refusal, ConflictError) else "invalid"
        return replace(standing, outcome=outcome)
    form = DealForm(standing.state, action, queued.typed)
    try:
        if form.read():
            action = form.filled_in_action()
            return _decided(standing, action if asking else replace(action, confirmed=None))
    except RefusedError as refusal:
        form.refuse(refusal)
    return replace(standing, form=form, outcome=form.outcome)


def _decided(standing: Standing, action: Action) -> Standing:
    effect, state, _ = decide(standing.state, action)
    changed = [state.log[-1].deal_id] if effect in CHANGING else []
    unsent = standing.unsent | frozenset(changed)
    return replace(standing.in_state(state), unsent=unsent, outcome=effect.value)


def _ended(standing: Standing, queued: QueuedAction) -> Standing:
    if (ended := queued.typed["ended"]) == "reopen":
        scoresheet = replace(standing.scoresheet, ended=None, named_winners=None)
    elif ended == "keep_winners":
        scoresheet = replace(standing.scoresheet, totals_when_named=list(standing.result.totals))
    elif standing.result.finished and standing.scoresheet.ended != ended:
        return replace(standing, outcome="conflict")
    else:
        scoresheet = replace(standing.scoresheet, ended=ended)
    return replace(standing.with_scoresheet(scoresheet), outcome="ended")


def _played_on(standing: Standing, queued: QueuedAction) -> Standing:
    here.post(MultiDict(queued.pairs))
    form = play_on_form(standing.scoresheet, standing.result)
    is_valid = form and form.accepted()
    here.open({})
    if not form:
        return replace(standing, outcome="repeated")
    if not is_valid:
        return replace(standing, outcome="invalid", play_on=form)
    scoresheet, key = standing.scoresheet, form.rule.key
    set_aside = {key: scoresheet.scoring.rules[key]} | standing.match.rules_set_aside
    standing = replace(standing, match=replace(standing.match, rules_set_aside=set_aside))
    prolonged = revise_scoresheet(scoresheet, rules={**scoresheet.rules, key: form.to.data})
    return replace(standing.with_scoresheet(prolonged), outcome="played_on")


_BUTTONS = {"end": _ended, "play-on": _played_on}
