"""The poll: which version is this match at?"""

from flask import Blueprint, Response, abort

from scorepad.club.matches import current_version

# Not a group blueprint: that would load the group, and every phone asks this each second.
blueprint = Blueprint("live", __name__)


@blueprint.get("/g/<key>/matches/<match_id>/version")
def version(key: str, match_id: str) -> Response:
    """Never a 304: waitress hangs up after a reply with no body, and phones would reconnect."""
    current = (key + match_id).isalnum() and current_version(key, match_id)
    return Response(str(current or abort(404)), mimetype="text/plain")
