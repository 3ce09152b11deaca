"""Declaring an operation once: its route, its checks, its body and its replies.

The declaration is what parses the request and writes the reply, so the description can't drift.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from flask import Blueprint, Response, abort, g, request
from limits import RateLimitItem
from pydantic import BaseModel, ValidationError
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from scorepad.core.json_values import digest, read_json
from scorepad.core.limits import MAX_BODY
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt
from scorepad.groups.operations import admit
from scorepad.matches.operations.matches import find_match
from scorepad.storage.models import Group, Match
from scorepad.web.errors import AnotherTableError, BeyondTheTableError, TableClosedError
from scorepad.web.rate_limits import count_request

PREFIX = "/api/v1"

Shape = TypeVar("Shape", bound=BaseModel)
blueprint = Blueprint("api", __name__, url_prefix=PREFIX)


class Key(Enum):
    NONE = auto()
    VIEW = auto()  # Or the edit key.
    EDIT = auto()


class Reply(NamedTuple):
    content: object = None  # Bytes are sent as they are, and anything else is validated first.
    status: int = 200
    headers: Mapping[str, str] = MappingProxyType({})
    mimetype: str = "application/json"

    def written_as(self, shape: type[BaseModel] | None) -> Response:
        content = self.content
        if shape and not isinstance(content, bytes):
            content = shape.model_validate(content).model_dump_json(exclude_unset=True).encode()
        body = content if isinstance(content, bytes) else None
        return Response(body, self.status, dict(self.headers), mimetype=self.mimetype)


View = Callable[..., Reply]


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    key: Key
    replies: Mapping[int, type[BaseModel] | None]
    body: type[BaseModel] | None = None
    # Called with a body that fails validation and the view's arguments, to raise a clearer refusal.
    explain: Callable[..., object] | None = None
    # Parses a body that is too large to validate at once. The view gets its result as `body`.
    read_in_parts: Callable[[bytes], object] | None = None
    largest_body: int = MAX_BODY
    query: type[BaseModel] | None = None
    headers: Mapping[str, bool] = field(default_factory=dict)  # Whether each is required.
    allowance: RateLimitItem | None = None
    also_fails_with: tuple[int, ...] = ()
    streams: bool = False  # It answers with server-sent events.
    open_to_tables: bool = False  # A table's key may use it, on its own match.

    def __call__(self, view: View) -> View:
        """Register the view. It gets `group` or `match`, and `body` and `query` as declared."""

        def answer(**in_path: Any) -> Response:
            reply = view(**self._arguments(in_path))
            return reply.written_as(self.replies[reply.status])

        blueprint.add_url_rule(self.path, view.__name__, answer, methods=[self.method])
        OPERATIONS.append((self, view))
        return view

    def _arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """The checks run in the order that docs/api.md gives."""
        if "id" in arguments:
            public_id = arguments.pop("id")
            arguments["match"] = g.match = _match_or_404(self._group(public_id), public_id)
        elif self.key is not Key.NONE:
            arguments["group"] = self._group()
        if self.allowance:
            count_request(self.allowance)
        if self.body:
            request.max_content_length = self.largest_body
        if self.read_in_parts:
            arguments["body"] = self.read_in_parts(request.get_data(cache=False))
        elif self.body:
            given = read_json(request.get_data(cache=False))
            explain = partial(self.explain, given, **arguments) if self.explain else None
            arguments["body"] = parsed(self.body, given, explain)
        if self.query:
            filled_in = {name: value for name, value in request.args.items() if value}
            arguments["query"] = parsed(self.query, filled_in)
        return arguments

    def _group(self, match_id: str | None = None) -> Group:
        scheme, _, g.key = request.headers.get("Authorization", "").partition(" ")
        admission = admit(g.key) if scheme.lower() == "bearer" else None
        if admission is None or admission.group.deleted_at:
            raise Unauthorized(www_authenticate=WWWAuthenticate("bearer"))
        group, g.can_edit, can_score, g.only_match = admission
        if g.only_match:
            if match_id not in (None, g.only_match):
                raise AnotherTableError
            if not (match_id and self.open_to_tables):
                raise BeyondTheTableError
            if self.key is Key.EDIT and not can_score:
                raise TableClosedError
        elif self.key is Key.EDIT and not g.can_edit:
            abort(403)
        return group


OPERATIONS: list[tuple[Operation, View]] = []


def _match_or_404(group: Group, public_id: str) -> Match:
    match = find_match(group, public_id)
    return match if match and not match.discarded else abort(404)


def parsed(shape: type[Shape], given: object, explain: Callable[[], object] | None = None) -> Shape:
    """Validate `given` as `shape`. If it doesn't fit, `explain` may raise a more exact refusal."""
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        if explain:
            explain()
        raise RefusedError(_first_problem(error)) from error


def _first_problem(error: ValidationError) -> Problem:
    first = error.errors()[0]
    if not first["loc"]:
        return Problem("invalid_value", Text("Use a JSON object."))
    name = excerpt(first["loc"][0])
    if first["type"] == "extra_forbidden":
        return Problem("unknown_key", Text("“%(key)s” is not a known key here.", key=name), name)
    text = Text("“%(key)s” is missing or wrong: %(why)s.", key=name, why=first["msg"])
    return Problem("invalid_value", text, name)


def idempotency_token() -> str | None:
    """The Idempotency-Key header, hashed so that a key of any length and alphabet can be stored."""
    key = request.headers.get("Idempotency-Key")
    return digest(key) if key else None
