"""Saving, correcting, putting in and removing deals."""

from flask import abort, flash, render_template, request
from flask.typing import ResponseReturnValue

from scorepad.club import deals
from scorepad.club.models import Match
from scorepad.core.text import Text
from scorepad.engine.replay import replay
from scorepad.engine.saving import Effect, InPlaceOf, TheLast
from scorepad.i18n.words import say
from scorepad.screen import asking
from scorepad.screen.removals import removal_in
from scorepad.web.access import editors_only, group_blueprint, match_or_404, see_other
from scorepad.web.forms.base import checked_post
from scorepad.web.forms.deal import deals_moved, posted_deal_form, posted_number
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
    return match_screen(view, **asking.correction(view, number))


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
    if number >= view.next_number:
        abort(404)
    return match_screen(view, **asking.insertion(view, number))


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
            is_further_up = number < len(match.deals) and not form.entry.is_step
            if effect in (Effect.CORRECTED, Effect.INSERTED) and is_further_up:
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
    flash(say(Text("%(deal)s is now: %(points)s", deal=view.deal_title(number), points=points)))


@blueprint.post("/preview")
def preview(match_id: str, number: int) -> ResponseReturnValue:
    """The points that the form would give as it stands; blank until it is a possible deal."""
    view = MatchView(match_or_404(match_id))
    number = posted_number(view.match, view.scoresheet, number)
    form = posted_deal_form(view.scoresheet, view.result, number)
    shown = asking.preview(view, form, number) if form.accepted() else asking.NO_PREVIEW
    if not shown["points"] or "in_conflict" not in request.form:
        return shown
    number = form.aimed_at(number)
    mine = view.trial(form.whole_deal(number), number)
    return {
        "points": "",
        "compared": render_template("deal/compared.html", view=view, mine=mine, number=number),
    }


@blueprint.post("/remove")
def remove(match_id: str, number: int) -> ResponseReturnValue:
    """Remove a deal, or undo the latest deal or step."""
    match = match_or_404(match_id)
    checked_post()
    number = posted_number(match, match.scoresheet(), number)
    removal = removal_in(request.form, number, deal_has_gone=deals_moved(match) < 0)
    deals.remove_deal(match, removal)
    if "Scorepad-Queue" in request.headers:
        return _settled(match, Effect.REMOVED)
    if isinstance(removal.basis, TheLast):
        return see_other(match_url(match, undone=removal.token))
    if isinstance(removal.basis, InPlaceOf):
        flash(say(Text("%(deal)s was removed", deal=MatchView(match).deal_title(number))))
    return see_other(match_url(match))
