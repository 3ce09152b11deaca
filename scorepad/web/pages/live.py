"""The poll: has this match changed?"""

from flask import Blueprint, Response, abort, request

from scorepad.club.matches import current_version

# Not a group blueprint: that would load the group, and every phone asks this each second.
blueprint = Blueprint("live", __name__)


@blueprint.get("/g/<key>/matches/<match_id>/version")
def version(key: str, match_id: str) -> Response:
    current = (key + match_id).isalnum() and current_version(key, match_id)
    if not current:
        abort(404)
    etag = f'"{current}"'
    if request.headers.get("If-None-Match") == etag:
        return Response(status=304, headers={"ETag": etag}, mimetype="text/plain")
    return Response(str(current), headers={"ETag": etag}, mimetype="text/plain")
