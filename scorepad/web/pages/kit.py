"""What a phone keeps of a group, so that it can start matches with no connection."""

from flask import jsonify, request
from flask.typing import ResponseReturnValue

from scorepad.web.access import current_group, editors_only, group_blueprint
from scorepad.web.stored import kit_of

blueprint = group_blueprint("kit")


@blueprint.get("/kit")
@editors_only
def send() -> ResponseReturnValue:
    response = jsonify(kit_of(current_group()))
    response.add_etag()
    return response.make_conditional(request)
