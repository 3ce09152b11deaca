"""The match screen."""

from typing import Any

from flask import g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.matches.operations import matches
from scorepad.screen import asking
from scorepad.storage.models import Match
from scorepad.web.access import group_blueprint, match_or_404
from scorepad.web.forms.ending import play_on_form
from scorepad.web.match_view import MatchView
from scorepad.web.shared_screens import can_be_shared, shared_screen
from scorepad.web.win import tonight_of, win_of

blueprint = group_blueprint("match", "/matches/<match_id>")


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
    return render_template("match/display.html", view=view, rematch=rematch, win=win_of(view))


@blueprint.get("/options")
def options(match_id: str) -> ResponseReturnValue:
    return render_template("match/options.html", view=MatchView(match_or_404(match_id)))


@blueprint.get("/sheet")
def whole_sheet(match_id: str) -> ResponseReturnValue:
    return render_template("match/whole_sheet.html", view=MatchView(match_or_404(match_id)))


def match_screen(view: MatchView, **context: Any) -> str:
    """The one screen of a match. With a `form`, it asks for a deal."""
    if view.result.finished:
        context["rematch"] = _rematch_in_reach(view)
        context["win"] = win_of(view)
        context["tonight"] = tonight_of(view)
        if g.can_edit:
            context.setdefault("play_on", play_on_form(view.scoresheet, view.result))
    context["blank"] = asking.blank_in_reserve(view, context)
    return render_template("match/screen.html", view=view, **context)


def _rematch_in_reach(view: MatchView) -> Match | None:
    return None if g.only_match else matches.rematch_of(view.match)


def match_url(match: Match, **query: Any) -> str:
    return url_for("match.show", match_id=match.public_id, **query)
