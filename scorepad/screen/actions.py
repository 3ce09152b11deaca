"""The action that a form or button carries, as JSON in its input `deal_action`."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from scorepad.core.json_values import read_json
from scorepad.core.limits import MAX_DEALS
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import is_whole
from scorepad.engine.actions.action import REMOVALS, SAVES, Action, new_id
from scorepad.engine.actions.parts import part_ids
from scorepad.engine.actions.state import MatchState, change_ids, entered_as, standing_steps
from scorepad.engine.checks import malformations
from scorepad.engine.steps import as_it_stands, counters_in, is_played_in_turns, with_later_steps

_LONGEST_ID = 64


def is_an_id(given: object) -> bool:
    if not isinstance(given, str) or len(given) > _LONGEST_ID:
        return False
    return given.isascii() and given.replace("-", "").replace("_", "").isalnum()


def are_ids(given: object) -> bool:
    if not isinstance(given, list) or len(given) > MAX_DEALS:
        return False
    return all(map(is_an_id, given)) and len(set(given)) == len(given)


# The keys of an action's JSON, each with a check of its value. Phones store this format.
_PARTS: dict[str, Callable[[Any], bool]] = {
    "kind": lambda given: given in (*SAVES, *REMOVALS),
    "id": is_an_id,
    "deal_id": is_an_id,
    "sides": are_ids,
    "number": lambda given: is_whole(given) and 1 <= given <= 2 * MAX_DEALS,
    "after": is_an_id,
    "before": is_an_id,
    "deal": lambda given: isinstance(given, dict),
    "was": lambda given: isinstance(given, dict),
    "known": are_ids,
    "replaces": are_ids,
    "confirmed": is_an_id,
    "again": lambda given: given is True,
}
_NEEDED = ("kind", "id", "deal_id", "sides")


def write_action(action: Action) -> str:
    return json.dumps({key: getattr(action, key) for key in _PARTS if getattr(action, key)})


def read_action(as_json: str, state: MatchState) -> Action:
    """Parse an action. Raises `RefusedError` unless a page of this match could have made it."""
    try:
        given = read_json(as_json.encode())
    except RefusedError:
        given = None
    parts = {key: given[key] for key in _PARTS if isinstance(given, dict) and given.get(key)}
    if all(key in parts for key in _NEEDED) and all(_PARTS[key](parts[key]) for key in parts):
        action = Action(confirmed=parts.pop("confirmed", ""), **parts)
        if len(action.sides) in state.scoresheet.preset.sides:
            deals = [each for each in (action.deal, action.was) if each]
            seen = state.seen_with(sides_shown(state, action)) if deals else state
            if not any(any(malformations(deal, seen.scoresheet)) for deal in deals):
                return _with_steps_since(state, action)
    text = Text("The form came incomplete, so nothing was saved. Open the match, and try again.")
    raise RefusedError(Problem("damaged_form", text))


def _with_steps_since(state: MatchState, action: Action) -> Action:
    """Bring a deal that a restored server has lost up to date with the steps that `known` names.

    The phone took them before it learnt of the loss, so what they added counts on top of its deal.
    """
    number = action.known and action.sides == [*state.side_ids] and state.number_of(action.deal_id)
    if not (action.deal and number):
        return action
    steps = [each.step for each in standing_steps(state.log) if set(each.ids) & set(action.known)]
    saved, scoring = state.scoresheet.deals[number - 1], state.scoresheet.scoring
    added = [step for step in steps if set().union(*step["tallies"]) <= counters_in(scoring)]
    return replace(action, deal=with_later_steps(action.deal, saved, added, [], scoring), known=())


def sides_shown(state: MatchState, action: Action) -> list[str]:
    """Return the action's side ids, with any side that has left replaced by a newcomer, if any."""
    newcomers = [side for side in state.side_ids if side not in action.sides]
    return [
        newcomers.pop(0) if side not in state.side_ids and newcomers else side
        for side in action.sides
    ]


def action_at(state: MatchState, kind: str, number: int) -> Action:
    """Make an action on deal `number`, or on a new deal in that position."""
    own, saved = new_id(), state.id_at(number)
    action = Action(kind, own, saved or own, state.side_ids, number, state.id_at(number - 1))
    if kind == "insert":
        return replace(action, deal_id=own, before=saved)
    if kind == "add":
        return action
    entries = []
    if kind in REMOVALS:
        log = state.log
        entries = [entered_as(log, saved), *change_ids(log, saved), part_ids(state, number)]
    known = list(dict.fromkeys(each for ids in entries for each in ids))
    return replace(action, was=state.deal_at(number), known=known)


def step_to_undo(state: MatchState) -> Action | None:
    """Return the action that undoes the latest step.

    Returns None if the last deal wasn't entered in steps. Undo then removes the whole deal.
    """
    steps, last = standing_steps(state.log), len(state.deal_ids)
    if all(each.deal_id != state.id_at(last) for each in steps):
        return None
    in_turns = is_played_in_turns(state.scoresheet.scoring)
    for each in reversed(steps):
        number = state.number_of(each.deal_id) or 0
        is_in_reach = number == last or (in_turns and number)
        if is_in_reach and (step := as_it_stands(state.scoresheet, number, each.step)):
            return replace(action_at(state, "undo_step", number), was=step, known=each.ids)
    return None
