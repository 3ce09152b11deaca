"""A group's home."""

from flask import render_template
from flask.typing import ResponseReturnValue

from scorepad.club import history
from scorepad.club.history import Selection
from scorepad.club.stats.season_tables import past_tables
from scorepad.web.access import current_group, group_blueprint
from scorepad.web.match_view import MatchView

blueprint = group_blueprint("group")

_MOST_CHAMPIONS = 3


@blueprint.get("/")
def home() -> ResponseReturnValue:
    group_id = current_group().id
    under_way = history.newest_matches(Selection(group_id, finished=False), 20)
    latest = history.newest_matches(Selection(group_id, finished=True), 5)
    return render_template(
        "group/home.html",
        under_way=[MatchView(match) for match in under_way],
        past_tables=past_tables(current_group(), _MOST_CHAMPIONS),
        latest=[MatchView(match) for match in latest],
    )
