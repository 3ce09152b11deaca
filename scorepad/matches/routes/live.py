"""Telling phones the version of a match or a group, by a stream or by polling."""

from flask import Blueprint, Response, abort

from scorepad.groups.operations import admit
from scorepad.hosting.server.site import Topic, Version
from scorepad.matches.operations.versions import (
    current_version,
    group_to_follow,
    group_version,
    match_to_follow,
)
from scorepad.web.errors import BeyondTheTableError
from scorepad.web.streams import EVENT_STREAM, can_stream, first_event

# Not a group blueprint: that would load the group, and a phone may ask this each second.
blueprint = Blueprint("live", __name__)


@blueprint.get("/g/<key>/matches/<match_id>/version")
def version(key: str, match_id: str) -> Response:
    """The match's version. It never answers 304, after which some WSGI servers disconnect."""
    current = (key + match_id).isalnum() and current_version(key, match_id)
    number, mark = current or abort(404)
    return Response(str(number), mimetype="text/plain", headers={"Scorepad-Mark": mark})


@blueprint.get("/g/<key>/matches/<match_id>/events")
def match_events(key: str, match_id: str) -> Response:
    return _stream(*(match_to_follow(key, match_id) or abort(404)))


@blueprint.get("/g/<key>/events")
def group_events(key: str) -> Response:
    return _stream(*(group_to_follow(key) or abort(404)))


def _stream(topic: Topic, current: Version) -> Response:
    """Begin a stream. If this server can't, the reply is empty and the page keeps polling."""
    content = first_event(topic, current) if can_stream() else b""
    return Response(content, mimetype=EVENT_STREAM)


@blueprint.get("/g/<key>/version")
def version_of_group(key: str) -> Response:
    current = group_version(key)
    if current is None and (admission := admit(key)) and admission.only_match:
        raise BeyondTheTableError
    return Response(current or abort(404), mimetype="text/plain")
