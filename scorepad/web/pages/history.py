"""All of a group's matches."""

from dataclasses import replace

from flask import render_template, request
from flask.typing import ResponseReturnValue

from scorepad.club import history
from scorepad.club.roster import players_of
from scorepad.web.access import current_group, group_blueprint, match_or_404
from scorepad.web.forms.filters import FilterForm
from scorepad.web.match_view import MatchView
from scorepad.web.names import by_name

blueprint = group_blueprint("history")

_PAGE_SIZE = 20


@blueprint.get("/history")
def show() -> ResponseReturnValue:
    filters = FilterForm(current_group())
    selection = replace(filters.selection, discarded=bool(request.args.get("discarded")))
    after = match_or_404(request.args["after"]) if "after" in request.args else None
    matches, go_on_from = history.page_of_matches(selection, _PAGE_SIZE, after)
    return render_template(
        "group/history.html",
        filters=filters,
        discarded=selection.discarded,
        players=by_name(players_of(selection.group_id)),
        views=[MatchView(match) for match in matches],
        go_on_from=go_on_from,
    )
