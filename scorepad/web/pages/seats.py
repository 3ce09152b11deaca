"""Changing who sits in a match."""

from flask import render_template
from flask.typing import ResponseReturnValue

from scorepad.club import seats
from scorepad.club.roster import players_of
from scorepad.web.access import editors_only, group_blueprint, match_or_404, see_other
from scorepad.web.forms.seats import JoinForm
from scorepad.web.match_view import MatchView
from scorepad.web.names import by_name

blueprint = group_blueprint("seats", "/matches/<match_id>")


@blueprint.route("/join", methods=["GET", "POST"])
@editors_only
def join(match_id: str) -> ResponseReturnValue:
    view, form = MatchView(match_or_404(match_id)), JoinForm()
    if form.accepted():
        with form.showing_refusals():
            seats.join_late(view.match, form.name.data, form.starting_total)
            return see_other(view.url)
    players = by_name(players_of(view.match.group_id))
    return render_template("match/join.html", view=view, form=form, players=players), form.status
