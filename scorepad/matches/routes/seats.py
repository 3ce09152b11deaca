"""Changing who sits in a match."""

from flask import flash, render_template, request
from flask.typing import ResponseReturnValue

from scorepad.core.text import Plural
from scorepad.i18n.words import say
from scorepad.matches.display.view import MatchView
from scorepad.matches.forms.seats import GuestsForm, JoinForm, LeavingForm, MoveForm, seats_form
from scorepad.matches.operations import terms
from scorepad.matches.operations.stale_pages import seating_of
from scorepad.matches.operations.terms import join_late, move_match
from scorepad.matches.routes.match import match_blueprint, match_url
from scorepad.players.operations.roster import players_of
from scorepad.web.access import editable_groups, editors_only, match_or_404, see_other
from scorepad.web.forms import checked_post
from scorepad.web.names import by_name

blueprint = match_blueprint("seats")


@blueprint.route("/join", methods=["GET", "POST"])
@editors_only
def join(match_id: str) -> ResponseReturnValue:
    view, form = MatchView(match_or_404(match_id)), JoinForm()
    if form.accepted():
        with form.showing_refusals():
            join_late(view.match, form.name.data, form.starting_total)
            return see_other(view.url)
    players = by_name(players_of(view.match.group_id))
    return render_template("matches/join.html", view=view, form=form, players=players), form.status


@blueprint.route("/seats", methods=["GET", "POST"])
@editors_only
def reseat(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    form = seats_form(view.match)
    if form.accepted():
        with form.showing_refusals():
            kept = terms.reseat(
                view.match,
                form.sides(view.scoresheet),
                form.first_dealer.data,
                form.seen.data,
                points_follow=form.points.data == "follow",
            )
            if kept:
                flash(say(_kept_as_points(kept)))
            return see_other(view.url)
    players = by_name(players_of(view.match.group_id))
    return render_template("matches/seats.html", view=view, form=form, players=players), form.status


def _kept_as_points(numbers: list[int]) -> Plural:
    return Plural(
        "Deal %(numbers)s is kept as points only, since its points depend on the seats.",
        "Deals %(numbers)s are kept as points only, since their points depend on the seats.",
        len(numbers),
        numbers=numbers,
    )


@blueprint.post("/guests")
def name_guests(match_id: str) -> ResponseReturnValue:
    match, form = match_or_404(match_id), checked_post(GuestsForm)
    terms.name_guests(match, form.names, form.seen.data)
    return see_other(match_url(match))


@blueprint.route("/leave", methods=["GET", "POST"])
@editors_only
def leave(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    if request.method == "POST":
        form = checked_post(LeavingForm)
        terms.leave(view.match, form.side.data, form.seen.data)
        return see_other(view.url)
    leavers = terms.leavers(view.scoresheet)
    return render_template(
        "matches/leave.html", view=view, leavers=leavers, seen=seating_of(view.match)
    )


@blueprint.route("/move", methods=["GET", "POST"])
@editors_only
def move(match_id: str) -> ResponseReturnValue:
    view, form = MatchView(match_or_404(match_id)), MoveForm()
    form.offer(group for group in editable_groups() if group.id != view.match.group_id)
    if form.accepted():
        target = form.groups[form.target.data]
        with form.showing_refusals():
            move_match(view.match, target)
            return see_other(match_url(view.match, key=target.edit_key))
    return render_template("matches/move.html", view=view, form=form), form.status
