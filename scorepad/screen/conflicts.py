"""What a player can choose when a save conflicts with what is there. Each choice is an action."""

from dataclasses import replace
from typing import NamedTuple

from scorepad.engine.actions.action import aim_of, new_id
from scorepad.engine.actions.state import MatchState
from scorepad.engine.form.entries import Saves
from scorepad.screen.deal_form import DealForm
from scorepad.screen.parts import number_for_another


class Later(NamedTuple):
    number: int
    action: str


def in_place_of(form: DealForm, number: int) -> str:
    """Return the action that saves this form over deal `number`, or before it for an insertion."""
    state = form.state
    if form.action.kind == "insert":
        return form.written_action(after=state.id_at(number - 1), before=state.id_at(number))
    was = {
        key: each for key, each in form.seen.scoresheet.deals[number - 1].items() if key != "dealer"
    }
    if form.entry.saves is Saves.TURN:  # The engine finds the round that a turn belongs to.
        return form.written_action(was=was)
    return form.written_action(was=was, deal_id=state.id_at(number), after=state.id_at(number - 1))


def as_another(form: DealForm) -> Later | None:
    """Return the action that saves this form as a later deal, or None if it can't be one."""
    state, action = form.state, form.filled_in_action()
    if action.step and action.step.turn:
        if action.step.turn.replaces:
            return None
        number = aim_of(state, replace(action, again=True)).number
        return Later(number, form.written_action(again=True, was=None))
    if action.step:
        number = state.result.next_to_finish
    else:
        number = number_for_another(state, form.number, state.seated(form.deal, action.sides))
    offered = state.scoresheet.scoring.entries_for(*state.result.before(number))
    if action.step and all(entry.key != form.entry.key for entry in offered):
        return None
    own = new_id() if state.number_of(action.deal_id) else action.deal_id
    place = {"deal_id": state.id_at(number) or own, "after": state.id_at(number - 1)}
    return Later(number, _as_new(form, number=number, **place))


def in_rematch(form: DealForm, rematch: MatchState) -> str:
    """Return the action that saves this form in the rematch.

    Sides are matched by their names. A side with no match gets a new id, so the player is asked
    about it.
    """
    mine, theirs = form.seen.scoresheet.sides, list(rematch.scoresheet.sides)
    sides = list(rematch.side_ids)
    if list(mine) != theirs:
        is_there = [any(names) and names in theirs for names in mine]
        pairs = zip(mine, is_there, strict=True)
        sides = [sides[theirs.index(names)] if found else new_id() for names, found in pairs]
    number = rematch.next_number
    return _as_new(form, number=number, after=rematch.id_at(number - 1), sides=sides, replaces=())


def _as_new(form: DealForm, **changes: object) -> str:
    return form.written_action(kind="add", was=None, before="", again=True, **changes)
