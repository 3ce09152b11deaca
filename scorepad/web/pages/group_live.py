"""The poll of pages that follow a whole group."""

from flask import Blueprint, Response, abort

from scorepad.groups.operations import admit
from scorepad.matches.operations.versions import group_version
from scorepad.serving.table_keys import BeyondTheTableError

blueprint = Blueprint("group_live", __name__)


@blueprint.get("/g/<key>/version")
def version(key: str) -> Response:
    current = group_version(key)
    if current is None and (admission := admit(key)) and admission.only_match:
        raise BeyondTheTableError
    return Response(current or abort(404), mimetype="text/plain")
