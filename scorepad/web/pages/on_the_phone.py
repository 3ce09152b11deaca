"""What a phone keeps for having no connection, and the matches that it then begins."""

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from scorepad.offline.operations import take_in_match
from scorepad.web.access import current_group, editors_only, group_blueprint
from scorepad.web.assets import asset_url, files
from scorepad.web.forms.arrival import ArrivalForm
from scorepad.web.forms.base import checked_post
from scorepad.web.pages.match import screen_as_it_stands
from scorepad.web.remembered import editable_groups
from scorepad.web.runtime import runtime_url

blueprint = group_blueprint("on_the_phone", "/on-this-phone")
files_blueprint = Blueprint("offline_files", __name__)


@blueprint.get("")
@editors_only
def shell() -> ResponseReturnValue:
    """The service worker opens it for an address that it lacks, which the phone then draws."""
    return render_template("phone/home.html", views=None)


@blueprint.post("")
def take_in() -> ResponseReturnValue:
    arrival = checked_post(ArrivalForm).arrival()
    match = take_in_match(current_group(), arrival)
    # Another phone's rematch has the same sides in the same order, but may have other ids for them.
    become = " ".join([match.public_id, *(match.side_ids if match.token != arrival.token else [])])
    return screen_as_it_stands(match), {"Scorepad-Outcome": "done", "Scorepad-Begun": become}


@files_blueprint.get("/offline-files")
def offline_files() -> ResponseReturnValue:
    """The files to store, and the groups in which this browser keeps score, the latest first."""
    static = [asset_url(name) for name in files() if not name.endswith(".png")]
    groups = [
        {"id": group.public_id, "link": url_for("group.home", key=group.edit_key)}
        for group in editable_groups()
    ]
    return {"files": [runtime_url(), *static], "groups": groups}
