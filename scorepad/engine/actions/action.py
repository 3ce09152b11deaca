"""An action says what someone wants done, and by ids which deal and which sides it is about."""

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
    id: str  # The same for all that one browser sends.
    since: datetime  # What another phone saved after this moment may be the same thing.


@dataclass(frozen=True)
class Action:
    kind: str
    id: str | None  # The same each time that it is sent. A program may leave it out.
    deal_id: str  # A new deal's id is made where the deal is entered.
    sides: Sequence[str]  # Whose the tallies of `deal` and `was` are, in order.
    number: int = 1  # The deal's number as its sender saw it.
    after: str = ""  # The deal that it follows. It is empty for the first.
    before: str = ""  # The deal that a forgotten one goes in ahead of.
    deal: Deal | None = None  # What is to be saved. Of a step, only its own part.
    was: Deal | None = None  # What is changed or taken back, as its sender saw it.
    known: Sequence[str] = ()  # The ids under which the sender knew that to have been entered.
    replaces: Sequence[str] = ()  # The sender's earlier actions, which may or may not have come.
    confirmed: str | None = None  # The fingerprint of a deal that was warned of. None asks nothing.
    again: bool = False  # The player has said that it isn't the one that another phone saved.
    step: Step | None = None
    version: int | None = None  # A program's If-Match.
    sender: Sender | None = None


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
