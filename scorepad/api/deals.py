"""A match's deals. Each request is turned into the action that a page would have sent."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from flask import abort

from scorepad.api import bodies, replies
from scorepad.api.matches import MATCH, NEEDS_VERSION, given_version, match_reply, needed_version
from scorepad.api.routing import Key, Operation, Reply, idempotency_token
from scorepad.core.problems import Problem, RefusedError, refuse_any
from scorepad.core.text import Text
from scorepad.engine.actions.action import Action, new_id
from scorepad.engine.actions.state import Effect, MatchState
from scorepad.engine.checks import deal_problems
from scorepad.engine.deal import Deal
from scorepad.matches.operations import deals
from scorepad.screen.actions import action_at
from scorepad.storage.locks import match_lock
from scorepad.storage.models import Match

_DEAL = f"{MATCH}/deals/<deal>"
_MOST_DIGITS = 15  # An id has 16 characters, which may all be digits.


def _number(state: MatchState, deal: str) -> int:
    """The number of the deal that the address names, by its number or by its id."""
    if deal.isascii() and deal.isdigit() and len(deal) <= _MOST_DIGITS:
        return int(deal)
    return state.number_of(deal) or abort(404)


def _checked(given: Any, state: MatchState, number: int) -> tuple[Deal, Sequence[str]]:
    """Check a posted deal. Returns it without its `side` keys, and each tally's side id.

    Tallies that name no side are taken in seat order. They stay in the order that they were sent
    in, so that a retry is recognised as the same request even after a change of seats. Each null
    stands for one of the sides that are not named.
    """
    sheet, tallies = state.scoresheet, given.get("tallies") if isinstance(given, dict) else None
    are_tallies = isinstance(tallies, list) and all(isinstance(t, dict | None) for t in tallies)
    if not (tallies and are_tallies and any("side" in tally for tally in tallies if tally)):
        refuse_any(deal_problems(given, sheet, number))
        return given, state.side_ids
    named = [tally.get("side") for tally in tallies if tally]
    unnamed = (side for side in state.side_ids if side not in named)
    sides = [next(unnamed, "") if tally is None else tally.get("side") for tally in tallies]
    if len(sides) != len(state.side_ids) or any(side not in sides for side in state.side_ids):
        text = Text("Name each side once, by these ids: %(ids)s.", ids=", ".join(state.side_ids))
        raise RefusedError(Problem("unknown_side", text, "side", deal=number))
    tallies = [each and {k: value for k, value in each.items() if k != "side"} for each in tallies]
    by_seat = given | {"tallies": [tallies[sides.index(side)] for side in state.side_ids]}
    refuse_any(deal_problems(by_seat, sheet, number))
    return given | {"tallies": tallies}, sides


def _check_deal(given: Any, match: Match, deal: str) -> None:
    state = deals.state_of(match)
    _checked(given, state, _number(state, deal))


def _action_at(state: MatchState, number: int, version: int | None) -> Action:
    """Correct deal `number` if the request has a version, and so has seen it. Otherwise add it."""
    if version is not None and state.id_at(number):
        return action_at(state, "change", number)
    new = replace(action_at(state, "insert", number), kind="add", before="")
    if not 1 <= number <= state.next_number:
        return replace(new, after=new_id())  # It follows a deal that the match doesn't have.
    return replace(new, before=state.id_at(number + 1))


@Operation(
    "PUT",
    _DEAL,
    Key.EDIT,
    {201: replies.Match, 200: replies.Match},
    body=bodies.Deal,
    explain=_check_deal,
    headers={"If-Match": False, "Idempotency-Key": False},
    also_fails_with=(409, 412),
    open_to_tables=True,
)
def save_deal(match: Match, deal: str, body: bodies.Deal) -> Reply:
    """Add the next deal or, with `If-Match`, correct one. `deal` is its number or its id."""
    version = given_version(match)
    with match_lock(match):
        state = deals.state_of(match)
        number = _number(state, deal)
        entered, sides = _checked(body.as_given(), state, number)
        action = _action_at(state.seen_with(sides), number, version)
        action = replace(action, id=idempotency_token(), deal=entered, version=version)
        effect = deals.perform(match, action, state).effect
    return match_reply(match, 201 if effect is Effect.ADDED else 200)


@Operation("DELETE", _DEAL, Key.EDIT, {200: replies.Match}, open_to_tables=True, **NEEDS_VERSION)
def remove_deal(match: Match, deal: str) -> Reply:
    """Remove a deal, by its number or its id. Later deals move up."""
    with needed_version(match) as version, match_lock(match):
        state = deals.state_of(match)
        number = _number(state, deal)
        if version == match.version and not state.id_at(number):
            abort(404)
        action = replace(action_at(state, "remove", number), id=None, version=version)
        deals.perform(match, action, state)
    return match_reply(match)
