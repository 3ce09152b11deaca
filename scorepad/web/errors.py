"""The status and the words for each kind of failure, and the page that shows them."""

import sqlite3
from typing import NamedTuple

from flask import current_app, g, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import InterfaceError, OperationalError, TimeoutError
from sqlalchemy.orm.exc import ObjectDeletedError
from werkzeug.exceptions import BadRequest, Forbidden, HTTPException, NotFound

from scorepad.core.json_values import NotJsonError
from scorepad.core.limits import MAX_BODY, too_large
from scorepad.core.problems import ConflictError, Problem, RefusedError, StaleError
from scorepad.core.text import Text
from scorepad.i18n.words import in_its_deal
from scorepad.storage.database import UnusableError
from scorepad.storage.locks import MatchGoneError

DATABASE_TROUBLE = (OperationalError, InterfaceError, TimeoutError, UnusableError)
EXPECTED_ERRORS = (RefusedError, HTTPException, ObjectDeletedError, *DATABASE_TROUBLE)

_REFUSALS = (
    (MatchGoneError, 404),
    (StaleError, 412),
    (ConflictError, 409),
    (NotJsonError, 400),
    (RefusedError, 422),
)
_BY_STATUS = {
    400: Problem("bad_request", Text("The server could not make sense of the request.")),
    401: Problem("wrong_key", Text("Send a group’s key as “Authorization: Bearer KEY”.")),
    403: Problem("view_only", Text("This link is for watching. Ask for the link to keep score.")),
    404: Problem(
        "not_found",
        Text("There is nothing here. If this was a group’s link, it may have been replaced."),
    ),
    405: Problem("wrong_method", Text("This address can’t be used in that way.")),
    428: Problem("version_needed", Text("Send the match’s version as “If-Match”.")),
    429: Problem("rate_limited", Text("Too many at once from this network. Try again later.")),
    500: Problem("server_error", Text("Something went wrong on the server.")),
    503: Problem(
        "unavailable",
        Text("The server can’t reach its database, or its disk is full. Try again in a moment."),
    ),
}
_UNUSABLE = Problem(
    "unavailable",
    Text("The server’s database is damaged or gone. Tell whoever runs this Scorepad."),
)

_BUSY = Problem("unavailable", Text("The server is too busy just now. Try again in a moment."))
_LOCK_TROUBLE = ("40001", "40P01", "55P03")  # PostgreSQL's codes.

_EXPIRED = Text("This page had expired, so nothing was saved. Please press the button again.")


class BeyondTheTableError(Forbidden):
    """A table's key was used for a page that needs the group's key."""

    problem = Problem(
        "table_only", Text("This link only keeps score in one match. Ask for the group’s link.")
    )


class TableClosedError(Forbidden):
    problem = Problem(
        "table_closed",
        Text(
            "A table’s link stops keeping score a day after its match last changed. "
            "Use the group’s link to keep score."
        ),
    )


class AnotherTableError(NotFound):
    """A table's key was used for another match. The reply doesn't reveal whether that exists."""

    problem = Problem("not_found", Text("This link is for another match."))


class ExpiredError(BadRequest):
    """The form's CSRF token is missing or no longer valid."""

    problem = Problem("expired", _EXPIRED)


class MissingError(NotFound):
    """A 404 that can say what is missing, so that nobody blames the group's link."""

    def __init__(self, text: Text) -> None:
        super().__init__()
        self.problem = Problem("not_found", text)


class Failure(NamedTuple):
    status: int
    problems: tuple[Problem, ...]
    headers: dict[str, str]


def error_page(error: Exception) -> ResponseReturnValue:
    """Render the page for an error. Where trying again can help, it keeps the posted form."""
    failure = describe_failure(error)
    if failure.status >= 500:
        g.pop("group", None)  # Showing its name could need the database.
    can_retry = request.method == "POST" and (
        isinstance(error, ExpiredError) or failure.status in (429, 503)
    )
    came_from = request.referrer or ""
    names_its_deal = isinstance(error, ConflictError)
    page = render_template(
        "web/error.html",
        messages=[each.text if names_its_deal else in_its_deal(each) for each in failure.problems],
        is_missing=failure.status == 404,
        posted=request.form if can_retry and not any(request.files.values()) else None,
        back=came_from if came_from.startswith(request.host_url) else None,
    )
    return page, failure.status, failure.headers


def describe_failure(error: Exception) -> Failure:
    if isinstance(error, RefusedError):
        return Failure(refusal_status(error), error.problems, {})
    if isinstance(error, ObjectDeletedError):  # Another request deleted what this one had read.
        return Failure(404, (_BY_STATUS[404],), {})
    if not isinstance(error, HTTPException):
        current_app.logger.error("The database failed: %s", getattr(error, "orig", error))
        return Failure(503, (_database_problem(error),), {"Retry-After": "5"})
    status = error.code or 500
    headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
    if status == 413:
        problem = too_large(request.max_content_length or MAX_BODY)
    elif isinstance(explained := getattr(error, "problem", None), Problem):
        problem = explained
    else:
        problem = _BY_STATUS.get(status, _BY_STATUS[400])
    return Failure(status, (problem,), headers)


def refusal_status(error: RefusedError) -> int:
    return next(status for kind, status in _REFUSALS if isinstance(error, kind))


def _database_problem(error: Exception) -> Problem:
    cause = getattr(error, "orig", None)
    if isinstance(error, UnusableError):
        return _UNUSABLE
    if (
        isinstance(error, TimeoutError)
        or getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        or getattr(cause, "sqlstate", None) in _LOCK_TROUBLE
    ):
        return _BUSY
    return _BY_STATUS[503]
