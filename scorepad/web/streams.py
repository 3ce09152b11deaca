"""Server-sent events: replies that stay open, if the server can hold them."""

from collections.abc import Collection
from functools import partial

from flask import Flask, Response, after_this_request, request

from scorepad.hosting.server.site import KEEP_OPEN, Site, Topic, Version
from scorepad.hosting.server.streams import event
from scorepad.matches.operations import versions
from scorepad.storage.change_events import subscribe
from scorepad.storage.database import db
from scorepad.web.thread_pools import pool_chooser

EVENT_STREAM = "text/event-stream"
# If the server can't hold a stream, this makes a standard client reconnect every second.
_ASK_AGAIN = b"retry: 1000\n"


def can_stream() -> bool:
    return KEEP_OPEN in request.environ


def first_event(topic: Topic, version: Version) -> bytes:
    """Return a stream's first event, and ask the server to keep the reply open for later ones."""

    @after_this_request
    def keep_open(response: Response) -> Response:
        response.headers["Cache-Control"] = "no-store, no-transform"
        response.headers["X-Accel-Buffering"] = "no"  # For nginx.
        if can_stream() and response.status_code == 200:
            response.automatically_set_content_length = False
            del response.headers["Content-Length"]
            request.environ[KEEP_OPEN](topic, version)
        return response

    return _ASK_AGAIN + event(version)


def site_of(app: Flask) -> Site:
    """Bundle the app with the callbacks that `scorepad serve` needs for pools and streams."""

    def versions_of(topics: Collection[Topic]) -> dict[Topic, Version]:
        with app.app_context():
            return versions.versions_of(topics)

    with app.app_context():
        return Site(app, pool_chooser(app), versions_of, partial(subscribe, db.engine))
