"""A match's deals. A program's request is put as the action that a page would have sent."""

from dataclasses import replace
from typing import Any

from flask import abort

from scorepad.api import bodies, replies
from scorepad.api.matches import (
    MATCH,
    NEEDS_VERSION,
    given_version,
    idempotency_token,
    match_reply,
    needed_version,
)
from scorepad.api.routing import Key, Operation, Reply
from scorepad.club import deals
from scorepad.club.locking import match_lock
from scorepad.club.models import Match
from scorepad.core.problems import Problem, RefusedError, refuse_any
from scorepad.core.text import Text
from scorepad.engine.actions.log import Effect
from scorepad.engine.actions.state import MatchState
from scorepad.engine.checks import deal_problems, malformations
from scorepad.engine.deal import Deal
from scorepad.screen.actions import action_at

_DEAL = f"{MATCH}/deals/<deal>"


def _number(state: MatchState, deal: str) -> int:
    """The address has the deal's id or its number."""
    is_a_number = deal.isascii() and deal.isdigit() and len(deal) < 10
    return state.number_of(deal) or (int(deal) if is_a_number else abort(404))


def _without_ids(given: Deal, state: MatchState) -> tuple[Deal, list[str]]:
    """The deal as it is stored, and whose its tallies are. With no ids, they are in seat order."""
    named = [tally.get("side") for tally in given["tallies"]]
    if not any("side" in tally for tally in given["tallies"]):
        return given, list(state.side_ids)
    if len(named) != len(state.side_ids) or any(side not in named for side in state.side_ids):
        text = Text("Name each side once, by these ids: %(ids)s.", ids=", ".join(state.side_ids))
        raise RefusedError(Problem("unknown_side", text, "side"))
    tallies = [{key: n for key, n in tally.items() if key != "side"} for tally in given["tallies"]]
    return given | {"tallies": tallies}, named


def _check_deal(given: Any, match: Match, deal: str) -> None:
    state = deals.state_of(match)
    tallies = given.get("tallies") if isinstance(given, dict) else None
    if isinstance(tallies, list) and all(isinstance(tally, dict) for tally in tallies):
        given, _ = _without_ids(given, state)
    refuse_any(deal_problems(given, state.scoresheet, _number(state, deal)))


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
        entered, sides = _without_ids(body.as_given(), state)
        seen = state.seen_with(sides)
        refuse_any(each.in_deal(number) for each in malformations(entered, seen.scoresheet))
        if version is not None and state.id_at(number):
            action = action_at(seen, "change", number)
        else:
            action = replace(action_at(seen, "insert", number), kind="add")
            follows = action.after or ("" if number == 1 else "nothing")
            action = replace(action, after=follows, before=state.id_at(number + 1))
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
