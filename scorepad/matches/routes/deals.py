"""Saving, correcting, inserting and removing deals. Every action is posted to one address."""

from flask import abort, flash, render_template, request
from flask.typing import ResponseReturnValue

from scorepad.core.text import Text
from scorepad.engine.actions.action import SAVES, Action
from scorepad.engine.actions.deciding import Outcome, decide
from scorepad.engine.actions.state import CHANGING, Effect
from scorepad.i18n.words import say
from scorepad.matches.display.view import MatchView
from scorepad.matches.forms.deals import QUEUE_HEADER, PostedDealForm, posted_action
from scorepad.matches.operations import deals
from scorepad.matches.routes.match import match_screen, match_url
from scorepad.screen import asking
from scorepad.web.access import editors_only, group_blueprint, match_or_404, see_other
from scorepad.web.forms import checked_post

blueprint = group_blueprint("deals", "/matches/<match_id>/deals")

_NUMBER = "/<int(min=1, max=9999):number>"
_OUTCOME = "Scorepad-Outcome"  # static/js/matches/queue/queue.js acts on it.


@blueprint.get(_NUMBER)
@editors_only
def correct(match_id: str, number: int) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    if number >= view.next_number or view.match.discarded:
        return see_other(view.url)
    return match_screen(view, **asking.correction(view, number))


@blueprint.get(f"{_NUMBER}/insert")
@editors_only
def insert(match_id: str, number: int) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    if number >= view.next_number:
        abort(404)
    return match_screen(view, **asking.insertion(view, number))


@blueprint.route("", methods=["GET", "POST"])
def act(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    if request.method != "POST":  # The address of a refused form was opened again.
        return see_other(view.url)
    action = posted_action(view.state)
    if action.kind not in SAVES:
        checked_post()
        return _done(view, action, deals.perform(view.match, action, view.state))
    form = PostedDealForm(view.state, action)
    if form.accepted():
        with form.showing_refusals():
            action = form.filled_in_action()
            return _done(view, action, deals.perform(view.match, action, view.state))
    return _refused(MatchView(view.match), form)


def _done(before: MatchView, action: Action, outcome: Outcome) -> ResponseReturnValue:
    """Answer the phone's queue with the new screen, and a plain form with a redirect to it."""
    view = MatchView(before.match, outcome.state)
    if message := _message(view, action, outcome):
        flash(say(message))
    if QUEUE_HEADER in request.headers:
        return match_screen(view, **asking.next_deal(view)), {_OUTCOME: outcome.effect}
    if action.kind in ("undo", "undo_step"):
        return see_other(match_url(view.match, undone=action.id))
    return see_other(view.url)


def _message(view: MatchView, action: Action, outcome: Outcome) -> Text | None:
    """The message to flash, if any. A change to the last deal shows on the screen without one."""
    effect, _, number = outcome
    if effect is Effect.KEPT:
        return Text("Another phone entered the same, so it stays. Do it again to take it away.")
    is_partly_removed = effect is Effect.UNSTEPPED and view.state.number_of(action.deal_id)
    if is_partly_removed and action.kind == "remove":
        return Text("Another phone’s count stays. Remove the deal again to take that away too.")
    if effect is Effect.REMOVED and action.kind == "remove":
        return Text("%(deal)s was removed", deal=view.deal_title(number))
    is_further_up = number < len(view.result.deals) and not action.step
    if effect in (Effect.CORRECTED, Effect.INSERTED) and is_further_up:
        points = view.gains(view.result.deals[number - 1])
        return Text("%(deal)s is now: %(points)s", deal=view.deal_title(number), points=points)
    return None


def _refused(view: MatchView, form: PostedDealForm) -> ResponseReturnValue:
    form.move_to(view.state)
    return match_screen(view, form=form), form.status, {_OUTCOME: form.outcome}


@blueprint.post("/check")
def check(match_id: str) -> ResponseReturnValue:
    """Show a form that a phone has kept, and what saving it would lead to. Nothing is saved."""
    view = MatchView(match_or_404(match_id))
    form = PostedDealForm(view.state, posted_action(view.state))
    if form.accepted():
        with form.showing_refusals():
            effect = decide(view.state, form.filled_in_action()).effect
            form.ask_for_another_look(is_needless=effect not in CHANGING)
    return _refused(view, form)


@blueprint.post("/preview")
def preview(match_id: str) -> ResponseReturnValue:
    """The points that the form would give as it stands. They are blank until the deal is legal."""
    view = MatchView(match_or_404(match_id))
    form = PostedDealForm(view.state, posted_action(view.state))
    shown = asking.preview(view, form) if form.accepted() else asking.NO_PREVIEW
    if not shown["points"] or "compare" not in request.args:
        return shown
    number, deal = form.aim()
    mine = view.trial(deal, number)
    compared = render_template(
        "matches/deal/compared.html", view=view, form=form, mine=mine, number=number
    )
    return {"points": "", "compared": compared}
