"""An action: a request to add, change or remove a deal.

Actions name deals and sides by id, because numbers and seats can change while an action waits on a
phone.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from secrets import token_hex
from typing import NamedTuple

from scorepad.engine.actions.state import Effect, MatchState
from scorepad.engine.deal import Deal
from scorepad.engine.fingerprints import says_the_same
from scorepad.engine.steps import Step, number_for, with_step

SAVES = ("add", "insert", "change")
REMOVALS = ("remove", "undo", "undo_step")  # "undo" removes a deal only while it is the last.


def new_id() -> str:
    return token_hex(8)


class Sender(NamedTuple):
    id: str  # Identifies the browser.
    since: datetime  # An equal deal that another phone saved after this may be a duplicate.


@dataclass(frozen=True)
class Action:
    kind: str
    id: str | None  # Stays the same when the action is resent. An API client may leave it out.
    deal_id: str  # The sender makes the id of a new deal.
    sides: Sequence[str]  # The side ids for the tallies in `deal` and `was`, in order.
    number: int = 1  # The deal's number as its sender saw it.
    after: str = ""  # The id of the deal before this one. Empty for the first deal.
    before: str = ""  # For a forgotten deal: the id of the deal that it goes in front of.
    deal: Deal | None = None  # The deal to save. For a step, only the step's part.
    was: Deal | None = None  # The deal or step to change or remove, as the sender saw it.
    known: Sequence[str] = ()  # The ids of the entries of `was` that the sender knew of.
    replaces: Sequence[str] = ()  # Ids of the sender's earlier actions. They may not have arrived.
    # The fingerprint of the deal whose warnings the player has accepted. None skips warnings.
    confirmed: str | None = None
    again: bool = False  # The player has said that this is no duplicate of another phone's deal.
    step: Step | None = None
    version: int | None = None  # An API client's If-Match.
    sender: Sender | None = None


class Aim(NamedTuple):
    """The deal that an action would save, and the number that it would get."""

    number: int
    deal: Deal


def rivals_of(state: MatchState, action: Action) -> list[int]:
    """The numbers of the deals that may be the sender's new deal, entered on another phone.

    They are in the place where the new deal goes, and the sender hadn't seen them.
    """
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
    """The number of the action's deal.

    A new deal gets the number of the last of `rivals_of`, which it is compared with. With no
    rivals, it gets the number where it is to be put in.
    """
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
    """The action's step. A turn gets the seat and the round number that it has now."""
    step = action.step
    if not (step and step.turn):
        return step
    side = state.side_index(action.sides[step.turn.side]) or 0
    if action.again or step.turn.number is None:
        return step._replace(turn=step.turn._replace(side=side, number=None, replaces=None))
    number = max(step.turn.number + place_of(state, action) - action.number, 1)
    return step._replace(turn=step.turn._replace(side=side, number=number))


def over_saved(state: MatchState, number: int, action: Action) -> Deal:
    """The action's deal, with anything that the sender couldn't know taken from deal `number`.

    That is the dealer, which a change of seats writes in, and the tallies of sides that have joined
    since.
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
