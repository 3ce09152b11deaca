"""A group's matches and their deals."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Response, abort, g, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.api import shapes
from scorepad.api.groups import selection_for
from scorepad.api.routing import Key, Operation, json_body, query_of, shaped
from scorepad.club import deals, history, house_rules, matches
from scorepad.club.models import Group, Match
from scorepad.core.digest import digest
from scorepad.core.problems import StaleError
from scorepad.engine.replay import replay
from scorepad.engine.saving import AsNext, AtVersion, Effect, RemoveRequest, SaveRequest
from scorepad.games.registry import read_game, read_scoresheet
from scorepad.i18n.results import result_as_json
from scorepad.serving.links import whole_url

_MATCH = "/matches/<id>"
_DEAL = f"{_MATCH}/deals/<int:number>"
_PAGE_SIZE = 50
_NO_SUCH_VERSION = 0
_NEEDS_VERSION: dict[str, Any] = {"headers": {"If-Match": True}, "also_fails_with": (409, 412, 428)}


@Operation(
    "POST",
    "/matches",
    Key.EDIT,
    {201: shapes.Match, 200: shapes.Match},
    body=shapes.NewMatch,
    headers={"Idempotency-Key": False},
    also_fails_with=(409,),
)
def create_match(group: Group) -> ResponseReturnValue:
    """Store a match. Without `preset` and `rules`, the group's default house rules apply."""
    document = asked = json_body()
    if isinstance(asked, dict) and asked.get("preset") is None and asked.get("rules") is None:
        sides = len(asked["sides"]) if isinstance(asked.get("sides"), list) else 0
        document = asked | house_rules.default_rules(group, read_game(asked.get("game")), sides)
    scoresheet, played_on = read_scoresheet(document), shaped(shapes.Dated, asked).played_on
    # Which match a 409 is about, should the token have been used for another.
    if token := _token():
        g.match = matches.match_with_token(group, token)
    match, is_new = matches.start_match(group, scoresheet, played_on, token, asked)
    reply = _reply(match, 201 if is_new else 200)
    reply.location = url_for(".get_match", id=match.public_id)
    return reply


@Operation(
    "GET", "/matches", Key.VIEW, {200: shapes.Matches}, query=shapes.Page, also_fails_with=(404,)
)
def list_matches(group: Group) -> ResponseReturnValue:
    """The matches, newest first, a page at a time."""
    asked = query_of(shapes.Page)
    after = (matches.find_match(group, asked.after) or abort(404)) if asked.after else None
    page, last = history.page_of_matches(selection_for(group, asked), _PAGE_SIZE, after)
    query: dict[str, Any] = asked.model_dump(by_alias=True) | {"after": last and last.public_id}
    return {
        "matches": [match_as_json(match) for match in page],
        "next": last and whole_url(url_for(".list_matches", **query)),
    }


@Operation(
    "GET", _MATCH, Key.VIEW, {200: shapes.Match, 304: None}, headers={"If-None-Match": False}
)
def get_match(match: Match) -> ResponseReturnValue:
    """One match. Its ETag is its version."""
    if request.if_none_match.contains_weak(str(match.version)):
        return Response(status=304, headers={"ETag": f'"{match.version}"'})
    return _reply(match)


@Operation("PATCH", _MATCH, Key.EDIT, {200: shapes.Match}, body=shapes.Amendment, **_NEEDS_VERSION)
def amend_match(match: Match) -> ResponseReturnValue:
    """Change a match's rules, ending or date."""
    changes = shaped(shapes.Amendment, json_body()).model_dump(exclude_unset=True)
    with _needed_version(match) as version:
        matches.amend_match(match, changes, version)
    return _reply(match)


@Operation("DELETE", _MATCH, Key.EDIT, {204: None}, **_NEEDS_VERSION)
def discard_match(match: Match) -> ResponseReturnValue:
    """Discard a match. It can be brought back from the group's history page."""
    with _needed_version(match) as version:
        matches.discard_match(match, version)
    return Response(status=204)


@Operation(
    "PUT",
    _DEAL,
    Key.EDIT,
    {201: shapes.Match, 200: shapes.Match},
    body=shapes.Deal,
    headers={"If-Match": False, "Idempotency-Key": False},
    also_fails_with=(409, 412),
)
def save_deal(match: Match, number: int) -> ResponseReturnValue:
    """Add the next deal or, with `If-Match`, correct one."""
    version = _version(match)
    basis = AsNext() if version is None else AtVersion(version)
    effect = deals.save_deal(match, SaveRequest(number, json_body(), basis, _token()))
    return _reply(match, 201 if effect is Effect.ADDED else 200)


@Operation("DELETE", _DEAL, Key.EDIT, {200: shapes.Match}, **_NEEDS_VERSION)
def remove_deal(match: Match, number: int) -> ResponseReturnValue:
    """Remove a deal. Later deals move up."""
    with _needed_version(match) as version:
        if version == match.version and not 1 <= number <= len(match.deals):
            abort(404)
        deals.remove_deal(match, RemoveRequest(number, AtVersion(version)))
    return _reply(match)


def match_as_json(match: Match) -> dict[str, Any]:
    scoresheet = match.scoresheet()
    return {
        "id": match.public_id,
        "url": whole_url(url_for("match.show", key=g.key, match_id=match.public_id)),
        "version": match.version,
        "played_on": match.played_on.isoformat(),
        **scoresheet.as_document(),
        "player_ids": [[each and each.id for each in side] for side in match.players_by_side()],
        "result": result_as_json(scoresheet, replay(scoresheet)),
    }


def _reply(match: Match, status: int = 200) -> Response:
    reply = jsonify(match_as_json(match))
    reply.status_code = status
    reply.set_etag(str(match.version))
    return reply


def _token() -> str | None:
    """Hashed, so that a key of any length and alphabet can be stored."""
    key = request.headers.get("Idempotency-Key")
    return digest(key) if key else None


def _version(match: Match) -> int | None:
    if not request.headers.get("If-Match"):
        return None
    # Weak, because a proxy that compresses weakens the ETag on its way out.
    return match.version if request.if_match.contains_weak(str(match.version)) else _NO_SUCH_VERSION


@contextmanager
def _needed_version(match: Match) -> Iterator[int]:
    """A missing one is noticed where a stale one would be: after the body has been checked."""
    version = _version(match)
    try:
        yield version or _NO_SUCH_VERSION
    except StaleError:
        if version is None:
            abort(428)
        raise
