"""Counting together: a deal whose tallies come from several phones, a part from each.

A part has the shape of a deal, with None for the tallies that it leaves to others.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from scorepad.engine.actions.action import Action
from scorepad.engine.actions.state import WITHDRAWING, Effect, LogLine, MatchState
from scorepad.engine.checks import disputed_or_settled
from scorepad.engine.deal import NOTE_AND_DEALER, Deal, missing_in, sides_in, without_sides
from scorepad.engine.fingerprints import says_the_same

_BRINGING = (Effect.ADDED, Effect.INSERTED, Effect.FILLED_IN)
_UNSET = (None, "")


class Part(NamedTuple):
    """What one action entered of a deal. A deal that came whole is a part with every side."""

    id: str | None  # The id of the action that entered it.
    sides: Sequence[int]
    line: LogLine


def parts_of(state: MatchState, number: int) -> list[Part]:
    """The parts of deal `number` that have not been taken back, oldest first."""
    parts: list[Part] = []
    deal_id, every_side = state.id_at(number), list(state.scoresheet.scoring.sides)
    for line in (line for line in state.log if line.deal_id == deal_id):
        if line.after is not None:
            parts = []
        elif line.kind in WITHDRAWING and line.target:
            parts = [each for each in parts if line.target not in (each.id, each.line.target)]
        elif line.kind in _BRINGING or (_agrees_with_an_entry(line) and parts):
            sides = sides_in(line.before) if line.before else every_side
            parts.append(Part(line.token or line.target, sides, line))
    return parts


def part_ids(state: MatchState, number: int) -> list[str]:
    """The ids of deal `number`'s parts. A deal that only came whole has none."""
    standing = parts_of(state, number) if state.scoresheet.scoring.counts_apart else []
    is_in_parts = any(each.line.before for each in standing)
    return [each.id for each in standing if each.id and is_in_parts]


def _agrees_with_an_entry(line: LogLine) -> bool:
    return line.kind == Effect.AGREED and bool(line.before or line.target)


def is_a_part(state: MatchState, action: Action, number: int) -> bool:
    """Whether the action leaves tallies out, or adds a deal where one is already partly in."""
    saved = state.deal_at(number) if action.kind == "add" else None
    return any(missing_in(deal) for deal in (action.deal, saved) if deal)


def part_in(state: MatchState, action: Action) -> Deal:
    """The action's deal in the present seats, with None for any side that has joined since."""
    deal = state.seated(action.deal or {}, action.sides)
    pairs = zip(state.side_ids, deal["tallies"], strict=True)
    return deal | {"tallies": [tally if side in action.sides else None for side, tally in pairs]}


def with_part(state: MatchState, saved: Deal, part: Deal) -> Deal:
    """The saved deal with the part's tallies in place of any that say something else."""
    tallies = list(saved["tallies"])
    for side in sides_in(part):
        if not _agree(state, saved, part, side):
            tallies[side] = part["tallies"][side]
    own = {key: value for key, value in part.items() if value not in _UNSET}
    return disputed_or_settled(saved | own | {"tallies": tallies}, state.scoresheet.scoring)


def without_parts(state: MatchState, number: int, taken: Sequence[Part]) -> Deal | None:
    """Deal `number` without the tallies that only these parts hold, or None if that leaves none."""
    saved, others = state.scoresheet.deals[number - 1], parts_of(state, number)
    # A part that was chosen in a conflict has overruled those that say something else.
    chosen = {side for each in taken if each.id != each.line.token for side in each.sides}
    held = {
        side
        for each in others
        for side in each.sides
        if each not in taken
        and (side not in chosen or _agree(state, saved, each.line.before or saved, side))
    }
    gone = {side for each in taken for side in each.sides} - held
    left = without_sides(saved, gone)
    return disputed_or_settled(left, state.scoresheet.scoring) if sides_in(left) else None


def taken_from(saved: Deal, left: Deal | None) -> Deal:
    """The part that was taken out of `saved` to leave `left`."""
    return saved if left is None else without_sides({"tallies": saved["tallies"]}, sides_in(left))


def contradicted(state: MatchState, saved: Deal, part: Deal) -> list[int | str]:
    """Where the part contradicts the saved deal: side numbers, and "note" or "dealer"."""
    sides = [side for side in sides_in(part) if side in sides_in(saved)]
    keys = [key for key in NOTE_AND_DEALER if {saved.get(key), part.get(key)}.isdisjoint(_UNSET)]
    return [
        *(side for side in sides if not _agree(state, saved, part, side)),
        *(key for key in keys if saved[key] != part[key]),
    ]


def are_as_seen(
    state: MatchState, number: int, action: Action, places: Collection[int | str]
) -> bool:
    """Whether the sender saw these sides and keys as they are in deal `number`, or entered them."""
    saved = state.scoresheet.deals[number - 1]
    seen = [each.line.before for each in parts_of(state, number) if each.id in action.replaces]
    seen.append(action.was and state.seated(action.was, action.sides))
    return all(any(_agree(state, saved, each, place) for each in seen if each) for place in places)


def _agree(state: MatchState, deal: Deal, other: Deal, place: int | str) -> bool:
    if isinstance(place, str):
        return deal.get(place) == other.get(place)
    one, another = ({"tallies": [each["tallies"][place]]} for each in (deal, other))
    return says_the_same(one, another, state.scoresheet.scoring)
