"""A group's home."""

from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from scorepad.matches.operations import history
from scorepad.matches.operations.history import Selection, tonight
from scorepad.matches.operations.versions import group_version
from scorepad.nights.operations.rounds import has_begun, is_worth_offering
from scorepad.seasons.operations import past_tables
from scorepad.web.access import current_group, group_blueprint
from scorepad.web.match_view import MatchView

blueprint = group_blueprint("group")

_MOST_CHAMPIONS = 3


@blueprint.get("/")
def home() -> ResponseReturnValue:
    version = group_version(g.key)  # First, so that a change in the meantime is fetched again.
    group_id = current_group().id
    under_way = history.newest_matches(Selection(group_id, finished=False), 20)
    latest = history.newest_matches(Selection(group_id, finished=True), 5)
    # Every phone here asks for an update after each deal, and takes only the matches from it.
    is_an_update = "Scorepad-Update" in request.headers
    return render_template(
        "group/home.html",
        group_version=version,
        night_is_on=has_begun(group_id, tonight(current_group())),
        offers_a_night=g.can_edit and is_worth_offering(group_id),
        under_way=[MatchView(match) for match in under_way],
        past_tables=[] if is_an_update else past_tables(current_group(), _MOST_CHAMPIONS),
        latest=[MatchView(match) for match in latest],
    )
