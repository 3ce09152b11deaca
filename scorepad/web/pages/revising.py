"""Looking back at a match: its date and final totals, and its log of corrections."""

from flask import render_template
from flask.typing import ResponseReturnValue

from scorepad.club import log, matches
from scorepad.club.overtaken import require_as_seen, table_of
from scorepad.web.access import editors_only, match_or_404, see_other
from scorepad.web.forms.base import checked_post
from scorepad.web.forms.details import details_form
from scorepad.web.forms.revising import SeenForm
from scorepad.web.match_view import MatchView
from scorepad.web.overtaken import match_blueprint
from scorepad.web.pages.match import match_url

blueprint = match_blueprint("revising")

_MOST_CORRECTIONS = 100


@blueprint.route("/details", methods=["GET", "POST"])
@editors_only
def details(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    form = details_form(view.match)
    if form.accepted():
        with form.showing_refusals():
            require_as_seen(form.table.data, table_of(view.match))
            matches.amend_match(view.match, form.amendments(), view.match.version)
            return see_other(view.url)
    return render_template("match/details.html", view=view, form=form), form.status


@blueprint.get("/log")
def show_log(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    corrections = log.corrections(view.match, _MOST_CORRECTIONS)
    return render_template("match/log.html", view=view, corrections=corrections)


@blueprint.post("/log/<int:ordinal>/restore")
def restore(match_id: str, ordinal: int) -> ResponseReturnValue:
    match = match_or_404(match_id)
    log.restore(match, ordinal, checked_post(SeenForm).seen.data)
    return see_other(match_url(match))
