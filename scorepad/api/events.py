"""Following a match as it is played."""

from flask import g

from scorepad.api.routing import Key, Operation, Reply
from scorepad.hosting.server.site import Topic, Version
from scorepad.serving.events import MIMETYPE, first_event
from scorepad.storage.models import Match


@Operation("GET", "/matches/<id>/events", Key.VIEW, {200: None}, streams=True, open_to_tables=True)
def follow_match(match: Match) -> Reply:
    """Server-sent events, at once and at each change. Each one's data is `{"version": N}`."""
    topic = Topic(g.key, match.group_id, match.id, is_for_a_page=False)
    return Reply(first_event(topic, Version(match.version)), mimetype=MIMETYPE)
