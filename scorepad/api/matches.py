"""A group's matches."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import abort, g, request, url_for
from werkzeug.datastructures import ETags

from scorepad.api import bodies, replies
from scorepad.api.routing import Key, Operation, Reply, idempotency_token
from scorepad.core.problems import StaleError
from scorepad.engine.replay import replay
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import read_game, read_scoresheet
from scorepad.hosting.server.site import Topic, Version
from scorepad.house_rules.operations import default_rules
from scorepad.i18n.words import result_as_json
from scorepad.matches.operations import history, matches
from scorepad.storage.models import Group, Match
from scorepad.web.addresses import match_link, whole_url
from scorepad.web.errors import BeyondTheTableError
from scorepad.web.streams import EVENT_STREAM, first_event

MATCH = "/matches/<id>"
_PAGE_SIZE = 50
_NO_SUCH_VERSION = 0
NEEDS_VERSION: dict[str, Any] = {"headers": {"If-Match": True}, "also_fails_with": (409, 412, 428)}
_A_TABLE_MAY_AMEND = {"ended", "named_winners"}


def _under_house_rules(document: Any, group: Group) -> Scoresheet:
    if isinstance(document, dict) and document.get("rules") is None:
        sides = len(document["sides"]) if isinstance(document.get("sides"), list) else 0
        game = read_game(document.get("game"))
        return read_scoresheet(document | default_rules(group, game, sides, document.get("preset")))
    return read_scoresheet(document)


@Operation(
    "POST",
    "/matches",
    Key.EDIT,
    {201: replies.Match, 200: replies.Match},
    body=bodies.NewMatch,
    explain=_under_house_rules,
    headers={"Idempotency-Key": False},
    also_fails_with=(409,),
)
def create_match(group: Group, body: bodies.NewMatch) -> Reply:
    """Store a match. Without `rules` or a variant as `preset`, the default house rules apply."""
    asked = body.as_given()
    scoresheet = _under_house_rules(asked, group)
    # If the token was used for another match, the 409 reply shows that match.
    if token := idempotency_token():
        g.match = matches.match_with_token(group, token)
    match, is_new = matches.start_match(group, scoresheet, body.played_on, token, asked)
    location = url_for(".get_match", id=match.public_id)
    return Reply(match_as_json(match), 201 if is_new else 200, etag(match) | {"Location": location})


@Operation(
    "GET", "/matches", Key.VIEW, {200: replies.Matches}, query=bodies.Page, also_fails_with=(404,)
)
def list_matches(group: Group, query: bodies.Page) -> Reply:
    """The matches, newest first, a page at a time."""
    after = (matches.find_match(group, query.after) or abort(404)) if query.after else None
    page, last = history.page_of_matches(query.selection(group.id), _PAGE_SIZE, after)
    further: dict[str, Any] = query.model_dump(by_alias=True) | {"after": last and last.public_id}
    next_page = last and whole_url(url_for(".list_matches", **further))
    return Reply({"matches": [match_as_json(match) for match in page], "next": next_page})


@Operation(
    "GET",
    MATCH,
    Key.VIEW,
    {200: replies.Match, 304: None},
    headers={"If-None-Match": False},
    open_to_tables=True,
)
def get_match(match: Match) -> Reply:
    """One match. Its ETag is its version and a mark of its state."""
    if _tags_match(request.if_none_match, match):
        return Reply(status=304, headers=etag(match))
    return match_reply(match)


@Operation(
    "PATCH",
    MATCH,
    Key.EDIT,
    {200: replies.Match},
    body=bodies.Amendment,
    open_to_tables=True,
    **NEEDS_VERSION,
)
def amend_match(match: Match, body: bodies.Amendment) -> Reply:
    """Change the rules, ending, winners, date or note. A table's key can only end and reopen."""
    if g.only_match and body.model_fields_set - _A_TABLE_MAY_AMEND:
        raise BeyondTheTableError
    changes = {key: getattr(body, key) for key in body.model_fields_set}
    with needed_version(match) as version:
        matches.amend_match(match, changes, version)
    return match_reply(match)


@Operation("DELETE", MATCH, Key.EDIT, {204: None}, **NEEDS_VERSION)
def discard_match(match: Match) -> Reply:
    """Discard a match. It can be brought back from the group's history page."""
    with needed_version(match) as version:
        matches.discard_match(match, version)
    return Reply(status=204)


def match_as_json(match: Match) -> dict[str, Any]:
    scoresheet = match.scoresheet()
    for_the_editor = {"score_url": match_link(match.table_key, match)} if g.can_edit else {}
    return {
        "id": match.public_id,
        "url": match_link(g.key, match),
        **for_the_editor,
        "table": match.table_number,
        "version": match.version,
        "played_on": match.played_on,
        **scoresheet.as_document(),
        "side_ids": match.side_ids,
        "deal_ids": match.deal_ids,
        "player_ids": [[each and each.id for each in side] for side in match.players_by_side()],
        "result": result_as_json(scoresheet, replay(scoresheet)),
    }


def etag(match: Match) -> dict[str, str]:
    return {"ETag": f'"{match.version}-{match.mark}"'}


def match_reply(match: Match, status: int = 200) -> Reply:
    return Reply(match_as_json(match), status, etag(match))


def given_version(match: Match) -> int | None:
    """The version that If-Match names: None without the header, and 0 if it is not current."""
    if not request.headers.get("If-Match"):
        return None
    return match.version if _tags_match(request.if_match, match) else _NO_SUCH_VERSION


def _tags_match(tags: ETags, match: Match) -> bool:
    """Whether the tags hold the match's ETag or its bare version.

    Weak tags count too, since a proxy that compresses a reply weakens its ETag.
    """
    return any(map(tags.contains_weak, (f"{match.version}-{match.mark}", str(match.version))))


@contextmanager
def needed_version(match: Match) -> Iterator[int]:
    """Yield the version that If-Match names, and answer 428 if the header is missing.

    The 428 comes where a 412 would: after the body has been checked.
    """
    version = given_version(match)
    try:
        yield version or _NO_SUCH_VERSION
    except StaleError:
        if version is None:
            abort(428)
        raise


@Operation("GET", "/matches/<id>/events", Key.VIEW, {200: None}, streams=True, open_to_tables=True)
def follow_match(match: Match) -> Reply:
    """Server-sent events, at once and at each change. Each one's data is `{"version": N}`."""
    topic = Topic(g.key, match.group_id, match.id, is_for_a_page=False)
    return Reply(first_event(topic, Version(match.version)), mimetype=EVENT_STREAM)
