"""The match screen, and the pages that only show a match."""

from typing import Any

from flask import Blueprint, abort, flash, g, render_template, request, url_for
from flask.sansio.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from scorepad.engine.worked_deal import worked_deal
from scorepad.i18n.words import say
from scorepad.matches.display.shared_screens import can_be_shared, shared_screen
from scorepad.matches.display.view import MatchView
from scorepad.matches.display.win import remark_of, tonight_of, who_played
from scorepad.matches.forms.ending import play_on_form
from scorepad.matches.operations import matches
from scorepad.matches.operations.deals import state_of
from scorepad.matches.operations.history import is_first_played_out
from scorepad.matches.operations.stale_pages import StalePageError
from scorepad.screen import asking, conflicts
from scorepad.screen.captures import capturing_of, tapped_cards
from scorepad.screen.questions import questions_for
from scorepad.screen.view import View
from scorepad.storage.models import Match
from scorepad.web.access import group_blueprint, match_or_404, see_other
from scorepad.web.errors import error_page

blueprint = group_blueprint("match", "/matches/<match_id>")


@blueprint.record_once
def _offer_to_templates(state: BlueprintSetupState) -> None:
    names = state.app.jinja_env.globals
    names.update(conflicts=conflicts, questions_for=questions_for, state_of=state_of)


@blueprint.get("")
def show(match_id: str) -> ResponseReturnValue:
    match = match_or_404(match_id)
    if can_be_shared(match):
        return shared_screen(match, screen_as_it_stands)
    return screen_as_it_stands(match, request.args.get("undone", ""))


def screen_as_it_stands(match: Match, undone_by: str = "") -> str:
    view = MatchView(match)
    return match_screen(view, **asking.next_deal(view, undone_by) if g.can_score else {})


@blueprint.get("/display")
def display(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    rematch = _rematch_in_reach(view) if view.result.finished else None
    remark = remark_of(view)
    return render_template("matches/display.html", view=view, rematch=rematch, remark=remark)


@blueprint.get("/options")
def options(match_id: str) -> ResponseReturnValue:
    return render_template("matches/options.html", view=MatchView(match_or_404(match_id)))


@blueprint.get("/sheet")
def whole_sheet(match_id: str) -> ResponseReturnValue:
    return render_template("matches/whole_sheet.html", view=MatchView(match_or_404(match_id)))


def match_screen(view: MatchView, **context: Any) -> str:
    """Render the match screen. With a `form` in the context, it asks for a deal."""
    if view.result.finished:
        context["rematch"] = _rematch_in_reach(view)
        context["remark"] = remark_of(view)
        context["tonight"] = tonight_of(view)
        if g.can_edit:
            context.setdefault("play_on", play_on_form(view.scoresheet, view.result))
        if g.can_edit and view.winners:
            context["who_played"] = who_played(view)
            context["is_first_win"] = is_first_played_out(view.match)
    context["blank"] = asking.blank_in_reserve(view, context)
    return render_template("matches/screen.html", view=view, **context)


def _rematch_in_reach(view: MatchView) -> Match | None:
    return None if g.only_match else matches.rematch_of(view.match)


def match_url(match: Match, **query: Any) -> str:
    return url_for("match.show", match_id=match.public_id, **query)


@blueprint.get("/rules")
def rules(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    scoring = view.scoring
    return render_template(
        f"games/{view.scoresheet.game.key}/rules.html",
        view=view,
        scoring=scoring,
        rules=scoring.rules,
        worked=worked_deal(view.scoresheet),
    )


@blueprint.get("/captures")
def captures(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    return captures_page(view, sheet_url=url_for(".rules", match_id=match_id))


def captures_page(view: View, **context: Any) -> ResponseReturnValue:
    """Answer "What can my card take?" for the cards in the address."""
    capturing = capturing_of(view.scoring) or abort(404)
    tapped = tapped_cards(capturing, request.args.getlist("table"), request.args.get("card"))
    page = render_template("games/_captures.html", view=view, tapped=tapped, **context)
    return page, 400 if tapped.refusal else 200


def match_blueprint(name: str) -> Blueprint:
    """A blueprint for pages that change a match. It handles `StalePageError`."""
    blueprint = group_blueprint(name, "/matches/<match_id>")
    blueprint.register_error_handler(StalePageError, _show_fresh_page)
    return blueprint


def _show_fresh_page(refusal: StalePageError) -> ResponseReturnValue:
    """Flash the refusal, and redirect to a fresh copy of the page or to the match."""
    if "Scorepad-Queue" in request.headers:  # The queue would take a redirect for success.
        return error_page(refusal)
    flash(say(refusal.problems[0].text))
    is_a_page = request.url_rule and "GET" in (request.url_rule.methods or ())
    endpoint = request.endpoint if is_a_page else None
    match_id = (request.view_args or {})["match_id"]
    return see_other(url_for(endpoint or "match.show", match_id=match_id))
