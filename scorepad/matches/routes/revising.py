"""Looking back at a match: its date, note and final totals, and its log of corrections."""

from operator import itemgetter
from typing import Any

from flask import render_template
from flask.typing import ResponseReturnValue

from scorepad.house_rules.forms import rules_form
from scorepad.matches.display.revisions import differences
from scorepad.matches.display.view import MatchView
from scorepad.matches.forms.revising import MatchRulesForm, details_form
from scorepad.matches.operations import matches
from scorepad.matches.operations.deals import corrections, restore_deal
from scorepad.matches.operations.stale_pages import require_as_seen, seating_of
from scorepad.matches.operations.terms import change_rules
from scorepad.matches.routes.match import match_blueprint, match_url
from scorepad.players.operations.roster import players_of
from scorepad.storage import revisions
from scorepad.web.access import editors_only, match_or_404, see_other
from scorepad.web.forms import SeenForm, checked_post

_MOST_CORRECTIONS = 100

blueprint = match_blueprint("revising")


@blueprint.route("/details", methods=["GET", "POST"])
@editors_only
def details(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    form = details_form(view.match)
    if form.accepted():
        with form.showing_refusals():
            if form.totals:
                require_as_seen(form.table.data, seating_of(view.match))
            matches.amend_match(view.match, form.amendments(), view.match.version)
            return see_other(view.url)
    return render_template("matches/details.html", view=view, form=form), form.status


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
    return render_template("matches/log.html", view=view, entries=entries)


@blueprint.post("/log/<int:ordinal>/restore")
def restore(match_id: str, ordinal: int) -> ResponseReturnValue:
    match = match_or_404(match_id)
    restore_deal(match, ordinal, checked_post(SeenForm).seen.data or "")
    return see_other(match_url(match))


@blueprint.route("/rules/edit", methods=["GET", "POST"])
@editors_only
def edit_rules(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    form = rules_form(MatchRulesForm, view.scoresheet.preset, view.scoring.rules)
    if form.accepted():
        with form.showing_refusals():
            change_rules(view.match, form.changed_rules(len(view.names)), form.keep_points.data)
            return see_other(view.url)
    return render_template("matches/rules.html", view=view, form=form), form.status
