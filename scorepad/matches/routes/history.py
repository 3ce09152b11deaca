"""All of a group's matches, evening by evening."""

from dataclasses import replace
from itertools import groupby

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from scorepad.matches.display.view import MatchView
from scorepad.matches.forms.history import FilterForm, carried_filter
from scorepad.matches.operations import history
from scorepad.matches.operations.history import tonight
from scorepad.matches.operations.matches import find_match
from scorepad.players.operations.roster import players_of
from scorepad.seasons.operations import evenings_of
from scorepad.web.access import current_group, group_blueprint, require_editor
from scorepad.web.names import by_name

blueprint = group_blueprint("history")
blueprint.add_app_template_global(carried_filter)

_PAGE_SIZE = 20


@blueprint.get("/history")
def show() -> ResponseReturnValue:
    filters = FilterForm(current_group())
    selection = replace(filters.selection, discarded=bool(request.args.get("discarded")))
    if selection.discarded:
        require_editor()
    after = None
    if "after" in request.args:  # It only marks a place in the list, so it may be discarded.
        after = find_match(current_group(), request.args["after"]) or abort(404)
    matches, go_on_from = history.page_of_matches(selection, _PAGE_SIZE, after)
    views = [MatchView(match) for match in matches]
    by_day = {day: list(its) for day, its in groupby(views, lambda view: view.match.played_on)}
    return render_template(
        "matches/history.html",
        filters=filters,
        discarded=selection.discarded,
        players=by_name(players_of(selection.group_id)),
        by_day=by_day,
        evenings=evenings_of(selection.group_id, by_day),
        tonight=tonight(current_group()),
        go_on_from=go_on_from,
    )
