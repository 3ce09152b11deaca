"""Deal forms from the releases that knew a deal by its number and a side by its seat.

Nothing is saved here. A posted form is refused. For a form that a phone has kept,
static/js/matches/queue/old_forms.js asks `convert` for the equivalent action.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from flask import flash, request
from flask.typing import ResponseReturnValue

from scorepad.core.json_values import digest, read_json
from scorepad.core.text import Text
from scorepad.engine.actions.action import Action, new_id
from scorepad.engine.actions.state import (
    Effect,
    MatchState,
    entered_as,
    first_side_ids,
    since_last_change,
)
from scorepad.engine.fingerprints import fingerprint, fingerprint_at
from scorepad.i18n.words import say
from scorepad.matches.display.view import MatchView
from scorepad.matches.forms.deals import PostedDealForm, sender_id
from scorepad.matches.routes.match import match_screen, screen_as_it_stands
from scorepad.players.operations.roster import players_of
from scorepad.screen.actions import read_action, sides_shown, write_action
from scorepad.storage.models import Match
from scorepad.storage.revisions import revisions_of, terms_of
from scorepad.web.access import editors_only, group_blueprint, match_or_404
from scorepad.web.forms import checked_post

blueprint = group_blueprint("old_forms", "/matches/<match_id>/deals/<int(min=1, max=9999):number>")

Inputs = Mapping[str, str]

_REVISIONS_SEARCHED = 50
_UPDATED = Text("Scorepad has been updated, so that was not saved. Please do it again.")


@blueprint.post("", defaults={"kind": "new"})
@blueprint.post("/insert", defaults={"kind": "insert"})
@blueprint.post("/remove", defaults={"kind": "remove"})
def refuse(match_id: str, number: int, kind: str) -> ResponseReturnValue:
    """Answer with today's match screen, which makes an old tab keep its deal and reload."""
    view = MatchView(match_or_404(match_id))
    # The new page sends a `too_late` deal again by itself. A `queried` one waits for the player.
    headers = {"Scorepad-Outcome": "queried" if "only_to_look" in request.form else "too_late"}
    if kind == "remove" or "entry" not in request.form or "drop" in request.form:
        checked_post()
        flash(say(_UPDATED))
        return screen_as_it_stands(view.match), 409, headers
    form = PostedDealForm(view.state, _action_for(view, kind, number, request.form))
    form.form_errors.append(_UPDATED)
    return match_screen(view, form=form), 409, headers


@blueprint.get("/as-action")
@editors_only
def convert(match_id: str, number: int) -> ResponseReturnValue:
    """The action that an old form stands for. The query string has its kind and hidden inputs."""
    view = MatchView(match_or_404(match_id))
    action = _action_for(view, request.args.get("kind", ""), number, request.args)
    return {"action": write_action(action), "isStep": _is_step(view.state, request.args)}


def _action_for(view: MatchView, kind: str, number: int, old: Inputs) -> Action:
    """The action that an old form's inputs stand for.

    Whatever can't be identified is left out or given an unknown id, so that the player is asked.
    """
    token = old.get("token") or new_id()
    sides = _sides_seated_as(view.match, old.get("seating", ""))
    action = Action("add", token, token, sides, number, confirmed=old.get("confirmed"))
    seen = view.state.seen_with(sides_shown(view.state, action))
    if kind == "remove":
        action = _removal(seen, action, old)
    else:
        unasked = read_json(old["unasked"].encode()) if old.get("unasked") else None
        action = replace(action, deal=unasked, again="another" in old)
        action = (_insertion if kind == "insert" else _save)(seen, action, old)
    return read_action(write_action(action), view.state)


def _sides_seated_as(match: Match, seating: str) -> Sequence[str]:
    """The sides' ids in the order that a form had them. `seating` is a digest of their names."""
    scoresheet = match.scoresheet()
    if seating in ("", digest(scoresheet.sides)[:8], *match.side_ids):
        return match.side_ids
    if seating == "undefined":  # An old tab writes this when a match that it began has arrived.
        return first_side_ids(scoresheet)
    names: dict[int | None, str] = {each.id: each.name for each in players_of(match.group_id)}
    now = terms_of(match)["sides"]
    for revised in revisions_of(match, _REVISIONS_SEARCHED):
        then = revised.before["sides"]
        if digest([[names.get(player) for player in side] for side in then])[:8] == seating:
            return [
                match.side_ids[now.index(side)]
                if now.count(side) == then.count(side) == 1
                else new_id()
                for side in then
            ]
    return [new_id() for _ in match.side_ids]


def _find(state: MatchState, number: int, wanted: str | None) -> int | None:
    """The present number of the deal that had this number and fingerprint, or None if unsure."""
    earlier = [line.kind for line in state.log if line.number < number]
    inserted = sum(line.kind == Effect.INSERTED for line in state.log)
    places = range(number - earlier.count(Effect.REMOVED), number + inserted + 1)
    for place in sorted(places, key=lambda each: abs(each - number)):
        if wanted and fingerprint_at(state.scoresheet, place) == wanted:
            return None if _may_be_its_twin(state, place, number, wanted) else place
    return None


def _may_be_its_twin(state: MatchState, place: int, number: int, wanted: str) -> bool:
    """Whether an equal deal `number` has been removed since the deal in `place` was entered."""
    for line in reversed(state.log):
        if line.deal_id == state.id_at(place):
            return False
        removed = line.before if (line.kind, line.number) == (Effect.REMOVED, number) else None
        if removed and fingerprint(removed, state.scoresheet.scoring) == wanted:
            return True
    return False


def _is_step(state: MatchState, old: Inputs) -> bool:
    entries = state.scoresheet.scoring.entries
    return any(entry.is_step and entry.key == old.get("entry") for entry in entries)


def _save(state: MatchState, action: Action, old: Inputs) -> Action:
    """The action for a form that added a deal, took a step or made a correction."""
    number, is_step = action.number, _is_step(state, old)
    if saw := old.get("instead_of") or old.get("seen"):
        found = _find(state, number, saw)
        kind = "change" if old.get("seen") else "add"
        action = replace(action, kind=kind, was=state.deal_at(found or 0))
        number = found or number
        if number >= state.next_number:
            return replace(action, after=new_id())
        deal_id = state.id_at(number)
    elif arrived := next((line for line in state.log if line.token == action.id), None):
        deal_id, number = arrived.deal_id, state.number_of(arrived.deal_id) or number
    else:
        follows = None if action.again else _find(state, number - 1, old.get("after"))
        number = follows + 1 if follows else min(number, state.next_number)
        deal_id = (is_step and state.id_at(number)) or action.deal_id
    action = replace(action, deal_id=deal_id, after=state.id_at(number - 1))
    return action if is_step else replace(action, number=number)  # A turn's inputs hold its number.


def _insertion(state: MatchState, action: Action, old: Inputs) -> Action:
    found = _find(state, action.number, old.get("instead_of") or old.get("seen"))
    number = found or min(action.number, state.next_number)
    follows = _find(state, action.number - 1, old.get("after")) or number - 1
    if action.number == 1:
        follows = 0
    if old.get("instead_of") or follows >= number:
        follows = number - 1
    after, before = state.id_at(follows), state.id_at(number)
    return replace(action, kind="insert", number=number, after=after, before=before)


def _removal(state: MatchState, action: Action, old: Inputs) -> Action:
    if old.get("step"):
        step, known = read_json(old["step"].encode()), [str(action.id).removeprefix("undo")]
        return replace(action, kind="undo_step", was=step, known=known)
    found = _find(state, action.number, old.get("seen"))
    number = found or action.number
    deal_id = state.id_at(number) or action.deal_id
    action = replace(action, kind="undo" if "undo" in old else "remove", number=number)
    lines = since_last_change(state.log, deal_id)
    # The old releases gave each phone's entry no id, so one of two can't be withdrawn alone.
    is_shared = any(line.kind == Effect.AGREED for line in state.log if line.deal_id == deal_id)
    if not found or (is_shared and entered_as(state.log, deal_id) == [deal_id]):
        return replace(action, deal_id=deal_id)
    own = [line.target for line in lines if line.sender == sender_id() and line.target]
    return replace(action, deal_id=own[-1] if own else deal_id, was=state.deal_at(number))
