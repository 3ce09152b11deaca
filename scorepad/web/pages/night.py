"""Following a club night: every table, and the night's ranking."""

from datetime import date

from flask import Response, abort, g, make_response, render_template, request

from scorepad.matches.operations.history import tonight
from scorepad.matches.operations.versions import group_version
from scorepad.nights.operations.rounds import night_of
from scorepad.players.operations import players_of
from scorepad.seasons.operations import evening_of
from scorepad.serving.links import is_loopback, match_link
from scorepad.web.access import current_group, group_blueprint
from scorepad.web.match_view import MatchView
from scorepad.web.names import by_name
from scorepad.web.qr_codes import qr_code

blueprint = group_blueprint("night")


@blueprint.get("/night")
def show() -> Response:
    group = current_group()
    version = group_version(g.key)  # First, so that a change in the meantime is fetched again.
    day = _day_asked_for() or tonight(group)
    night = night_of(group.id, day)
    links = {
        match.public_id: match_link(match.table_key, match)
        for match in night.tables
        if g.can_edit and not match.finished
    }
    page = render_template(
        "night/tables.html",
        group_version=version,
        day=day,
        night=night,
        tables=[MatchView(match) for match in night.tables],
        codes={match_id: qr_code(link) for match_id, link in links.items()},
        only_here=any(map(is_loopback, links.values())),
        sitting_out=by_name(each for each in players_of(group.id) if each.id in night.sitting_out),
        evening=evening_of(group.id, day),
    )
    response = make_response(page)
    response.headers["Cache-Control"] = "no-store"  # Going back must not show a replaced code.
    return response


def _day_asked_for() -> date | None:
    asked = request.args.get("day")
    try:
        return date.fromisoformat(asked) if asked else None
    except ValueError:
        abort(404)
