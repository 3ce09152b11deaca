"""Changing who sits in a match."""

from flask import render_template
from flask.typing import ResponseReturnValue

from scorepad.club import seats
from scorepad.club.roster import players_of
from scorepad.web.access import editors_only, group_blueprint, match_or_404, see_other
from scorepad.web.forms.seats import JoinForm, MoveForm, seats_form
from scorepad.web.match_view import MatchView
from scorepad.web.names import by_name
from scorepad.web.pages.match import match_url
from scorepad.web.remembered import editable_groups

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


@blueprint.route("/seats", methods=["GET", "POST"])
@editors_only
def reseat(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    form = seats_form(view.scoresheet)
    if form.accepted():
        with form.showing_refusals():
            seats.reseat(view.match, form.sides(view.scoresheet), form.first_dealer.data)
            return see_other(view.url)
    players = by_name(players_of(view.match.group_id))
    return render_template("match/seats.html", view=view, form=form, players=players), form.status


@blueprint.route("/move", methods=["GET", "POST"])
@editors_only
def move(match_id: str) -> ResponseReturnValue:
    view, form = MatchView(match_or_404(match_id)), MoveForm()
    form.offer(group for group in editable_groups() if group.id != view.match.group_id)
    if form.accepted():
        target = form.groups[form.target.data]
        with form.showing_refusals():
            seats.move_match(view.match, target)
            return see_other(match_url(view.match, key=target.edit_key))
    return render_template("match/move.html", view=view, form=form), form.status
