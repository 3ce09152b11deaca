"""Ending, reopening, discarding and following up a match."""

from flask.typing import ResponseReturnValue

from scorepad.club import matches
from scorepad.web.access import current_group, group_blueprint, match_or_404, see_other
from scorepad.web.forms.base import checked_post
from scorepad.web.forms.ending import EndingForm, play_on_form
from scorepad.web.match_view import MatchView
from scorepad.web.pages.match import match_screen, match_url

blueprint = group_blueprint("ending", "/matches/<match_id>")


@blueprint.post("/end")
def end_or_reopen(match_id: str) -> ResponseReturnValue:
    match = match_or_404(match_id)
    ended = checked_post(EndingForm).ended.data
    matches.amend_match(match, {"ended": None if ended == "reopen" else ended})
    return see_other(match_url(match))


@blueprint.post("/play-on")
def play_on(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    form = play_on_form(view.scoresheet, view.result)
    if form is None:  # Another phone was first.
        checked_post()
        return see_other(view.url)
    if form.accepted():
        with form.showing_refusals():
            matches.amend_match(view.match, {"rules": {form.rule.key: form.to.data}})
            return see_other(view.url)
    return match_screen(view, play_on=form), form.status


@blueprint.post("/rematch")
def rematch(match_id: str) -> ResponseReturnValue:
    match = match_or_404(match_id)
    checked_post()
    return see_other(match_url(matches.start_rematch(current_group(), match)))


@blueprint.post("/discard")
def discard(match_id: str) -> ResponseReturnValue:
    match = match_or_404(match_id)
    checked_post()
    matches.discard_match(match)
    return see_other(match_url(match))


@blueprint.post("/bring-back")
def bring_back(match_id: str) -> ResponseReturnValue:
    match = match_or_404(match_id)
    checked_post()
    matches.bring_back_match(match)
    return see_other(match_url(match))
