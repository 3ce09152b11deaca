"""Looking back at a match: its date, note and final totals, and its log of corrections."""

from operator import itemgetter
from typing import Any

from flask import render_template
from flask.typing import ResponseReturnValue

from scorepad.matches.operations import matches
from scorepad.matches.operations.deals import corrections, restore_deal
from scorepad.matches.operations.matches import require_as_seen, table_of
from scorepad.players.operations import players_of
from scorepad.storage import revisions
from scorepad.web.access import editors_only, match_or_404, see_other
from scorepad.web.forms.base import checked_post
from scorepad.web.forms.details import details_form
from scorepad.web.forms.revising import SeenForm
from scorepad.web.match_view import MatchView
from scorepad.web.overtaken import match_blueprint
from scorepad.web.pages.match import match_url
from scorepad.web.revision_words import differences

blueprint = match_blueprint("revising")

_MOST_CORRECTIONS = 100


@blueprint.route("/details", methods=["GET", "POST"])
@editors_only
def details(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    form = details_form(view.match)
    if form.accepted():
        with form.showing_refusals():
            if form.totals:
                require_as_seen(form.table.data, table_of(view.match))
            matches.amend_match(view.match, form.amendments(), view.match.version)
            return see_other(view.url)
    return render_template("match/details.html", view=view, form=form), form.status


@blueprint.get("/log")
def show_log(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    names = {player.id: player.name for player in players_of(view.match.group_id)}
    entries: list[dict[str, Any]] = [
        {"at": correction.change.at, "correction": correction}
        for correction in corrections(view.state, _MOST_CORRECTIONS)
    ]
    for revised in revisions.revisions_of(view.match, _MOST_CORRECTIONS):
        if changed := differences(revised, view.scoresheet.preset, names):
            entries.append({"at": revised.at, "differences": changed})
    entries.sort(key=itemgetter("at"), reverse=True)
    return render_template("match/log.html", view=view, entries=entries)


@blueprint.post("/log/<int:ordinal>/restore")
def restore(match_id: str, ordinal: int) -> ResponseReturnValue:
    match = match_or_404(match_id)
    restore_deal(match, ordinal, checked_post(SeenForm).seen.data or "")
    return see_other(match_url(match))
