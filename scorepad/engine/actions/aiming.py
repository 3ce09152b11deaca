"""Which deal a save is about, and what that deal would say after it."""

from dataclasses import replace
from typing import NamedTuple

from scorepad.engine.actions.action import Action
from scorepad.engine.actions.log import Effect
from scorepad.engine.actions.state import MatchState
from scorepad.engine.deal import Deal
from scorepad.engine.fingerprints import says_the_same
from scorepad.engine.steps.taking import Step, number_for, with_step


class Aim(NamedTuple):
    number: int
    deal: Deal


def rivals_of(state: MatchState, action: Action) -> list[int]:
    """The deals that its sender hadn't seen in the place of a new one. Any may be the same deal."""
    first = state.number_after(action.after) or state.next_number
    if end := state.number_of(action.before):
        return list(range(first, end))
    put_in = [line.deal_id for line in state.log if line.kind == Effect.INSERTED]
    rivals = []
    for number in range(first, state.next_number):
        rivals.append(number)
        if state.id_at(number) not in put_in:
            break
    return rivals


def place_of(state: MatchState, action: Action) -> int:
    """The number of its deal, of the one that has taken its place, or that it would get."""
    own = state.number_of(action.deal_id)
    rivals = [] if own else rivals_of(state, action)
    return own or (rivals[-1] if rivals else state.number_of(action.before) or state.next_number)


def aim_of(state: MatchState, action: Action) -> Aim:
    number, deal = place_of(state, action), state.seated(action.deal or {}, action.sides)
    if step := seated_step(state, action):
        number = number_for(state.scoresheet, number, step)
        return Aim(number, with_step(state.scoresheet, number, deal, step))
    if state.number_of(action.deal_id):
        return Aim(number, over_saved(state, number, action))
    return Aim(number, deal)


def seated_step(state: MatchState, action: Action) -> Step | None:
    """A turn follows its side to another seat, and its round to another number."""
    step = action.step
    if not (step and step.turn):
        return step
    side = state.side_index(action.sides[step.turn.side]) or 0
    if action.again or step.turn.number is None:
        return step._replace(turn=step.turn._replace(side=side, number=None, replaces=None))
    number = max(step.turn.number + place_of(state, action) - action.number, 1)
    return step._replace(turn=step.turn._replace(side=side, number=number))


def over_saved(state: MatchState, number: int, action: Action) -> Deal:
    """The action's deal, with what it is silent on taken from deal `number`.

    That is the dealer, whom a change of seats writes in, and anyone who has joined since.
    """
    saved, mine = state.scoresheet.deals[number - 1], action.deal or {}
    deal = state.seated(mine, action.sides)
    tallies = zip(state.side_ids, deal["tallies"], saved["tallies"], strict=True)
    deal = deal | {"tallies": [new if side in action.sides else old for side, new, old in tallies]}
    if "dealer" in saved and mine.get("dealer") == (action.was or {}).get("dealer"):
        deal["dealer"] = saved["dealer"]
    return deal


def still_says(state: MatchState, number: int, action: Action) -> bool:
    """Whether deal `number` says what the action's sender saw in it."""
    if not (action.was and (saved := state.deal_at(number))):
        return False
    seen = over_saved(state, number, replace(action, deal=action.was))
    return says_the_same(seen, saved, state.scoresheet.scoring)
