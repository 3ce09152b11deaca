"""The JSON API, over the same operations as the pages."""

from flask import g
from flask.typing import ResponseReturnValue
from sqlalchemy.orm.exc import ObjectDeletedError

from scorepad.api import deals, games, groups, matches, nights, openapi, seasons, standings
from scorepad.api.replies import Failure
from scorepad.api.routing import Reply, blueprint
from scorepad.i18n.words import problem_as_json
from scorepad.web.errors import describe_failure

__all__ = [
    "blueprint",
    "deals",
    "error_reply",
    "games",
    "groups",
    "matches",
    "nights",
    "openapi",
    "seasons",
    "standings",
]


def error_reply(error: Exception) -> ResponseReturnValue:
    try:
        return _reply_to(error)
    except ObjectDeletedError as deleted:  # The match that a conflict was about is gone since.
        return _reply_to(deleted)


def _reply_to(error: Exception) -> ResponseReturnValue:
    failure = describe_failure(error)
    body: dict[str, object] = {"errors": [problem_as_json(each) for each in failure.problems]}
    headers = failure.headers
    if failure.status in (409, 412) and g.get("match"):
        body["match"] = matches.match_as_json(g.match)
        headers |= matches.etag(g.match)
    return Reply(body, failure.status, headers).written_as(Failure)
