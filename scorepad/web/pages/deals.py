"""Saving, correcting, putting in and removing deals."""

from flask import abort, flash, render_template, request
from flask.typing import ResponseReturnValue

from scorepad.club import deals
from scorepad.club.models import Match
from scorepad.core.text import Text
from scorepad.engine.checks import deal_problems
from scorepad.engine.replay import replay
from scorepad.engine.saving import Effect, InPlaceOf, RemoveRequest, TheLast
from scorepad.i18n.words import say
from scorepad.web.access import editors_only, group_blueprint, match_or_404, see_other
from scorepad.web.forms.base import checked_post
from scorepad.web.forms.deal import (
    RemovalForm,
    deal_form,
    deals_moved,
    posted_deal_form,
    posted_number,
)
from scorepad.web.match_view import MatchView
from scorepad.web.pages.match import match_screen, match_url, screen_as_it_stands

blueprint = group_blueprint("deals", "/matches/<match_id>/deals/<int(min=1, max=9999):number>")

_OUTCOME = "Scorepad-Outcome"  # static/js/queue/queue.js acts on it.


@blueprint.get("")
@editors_only
def correct(match_id: str, number: int) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    if number >= view.next_number or view.match.discarded:
        return see_other(view.url)
    form = deal_form(
        view.scoresheet,
        view.result,
        number,
        view.scoresheet.deals[number - 1],
        view.fingerprint(number),
    )
    return match_screen(view, form=form, number=number)


@blueprint.post("")
def save(match_id: str, number: int) -> ResponseReturnValue:
    return _submit(match_or_404(match_id), number)


@blueprint.route("/insert", methods=["GET", "POST"])
@editors_only
def insert(match_id: str, number: int) -> ResponseReturnValue:
    match = match_or_404(match_id)
    if request.method == "POST":
        return _submit(match, number, inserting=True)
    view = MatchView(match)
    form = deal_form(
        view.scoresheet, view.result, number, seen=view.fingerprint(number) or abort(404)
    )
    return match_screen(view, form=form, number=number, inserting=True)


def _submit(
    match: Match,
    number: int,
    inserting: bool = False,
) -> ResponseReturnValue:
    if "drop" in request.form:  # In a conflict, the player chose to keep what is saved.
        checked_post()
        return _settled(match, "dropped")
    scoresheet = match.scoresheet()
    number = posted_number(match, scoresheet, number)
    form = posted_deal_form(scoresheet, replay(scoresheet), number)
    if form.accepted():
        with form.showing_refusals():
            effect = form.save_into(match, number, inserting=inserting)
            # The match screen repeats its last deal, but would say nothing of a change further up.
            if effect in (Effect.CORRECTED, Effect.INSERTED) and number < len(match.deals):
                _confirm(MatchView(match), number)
            return _settled(match, effect)
    page = match_screen(MatchView(match), form=form, number=number, inserting=inserting)
    return page, form.status, {_OUTCOME: form.outcome}


def _settled(match: Match, outcome: str) -> ResponseReturnValue:
    """The phone's queue gets the new screen at once. A plain form is led on to it."""
    if "Scorepad-Queue" in request.headers:
        return screen_as_it_stands(match), {_OUTCOME: outcome}
    return see_other(match_url(match))


def _confirm(view: MatchView, number: int) -> None:
    points = view.gains(view.result.deals[number - 1])
    flash(say(Text("Deal %(number)s is now: %(points)s", number=number, points=points)))


@blueprint.post("/preview")
def preview(match_id: str, number: int) -> ResponseReturnValue:
    """The points that the form would give as it stands; blank until it is a possible deal."""
    view = MatchView(match_or_404(match_id))
    number = posted_number(view.match, view.scoresheet, number)
    form = posted_deal_form(view.scoresheet, view.result, number)
    if not form.accepted() or deal_problems(form.deal, view.scoresheet, number):
        return {"points": ""}
    mine = view.trial(form.deal, number)
    if "in_conflict" not in request.form:
        return {"points": view.gains(mine)}
    return {
        "points": "",
        "compared": render_template("deal/compared.html", view=view, mine=mine, number=number),
    }


@blueprint.post("/remove")
def remove(match_id: str, number: int) -> ResponseReturnValue:
    match = match_or_404(match_id)
    form = checked_post(RemovalForm)
    number = posted_number(match, match.scoresheet(), number)
    seen, token = form.seen.data or "", form.token.data
    if deals_moved(match) < 0:
        seen = ""  # A deal has gone, perhaps this one, and an equal one may stand in its place.
    if "undo" in request.form:
        deals.remove_deal(match, RemoveRequest(number, TheLast(seen), token))
        return see_other(match_url(match, undone=token))
    deals.remove_deal(match, RemoveRequest(number, InPlaceOf(seen), token))
    flash(say(Text("Deal %(number)s was removed", number=number)))
    return see_other(match_url(match))
