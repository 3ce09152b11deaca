"""Ending, reopening, discarding and following up a match."""

from flask import flash, render_template
from flask.typing import ResponseReturnValue

from scorepad.core.text import Text
from scorepad.i18n.words import say
from scorepad.matches.display.view import MatchView
from scorepad.matches.forms.ending import EndingForm, RematchForm, play_on_form
from scorepad.matches.forms.revising import WinnersForm
from scorepad.matches.operations import ending, matches
from scorepad.matches.operations.ending import (
    differing_house_rules,
    discard_as_seen,
    end_match,
    keep_winners,
    reopen_match,
    start_rematch,
)
from scorepad.matches.operations.stale_pages import (
    StalePageError,
    require_as_seen,
    seating_of,
    stage_of,
)
from scorepad.matches.routes.match import match_blueprint, match_screen, match_url
from scorepad.web.access import current_group, editors_only, match_or_404, see_other
from scorepad.web.forms import SeenForm, checked_post

blueprint = match_blueprint("ending")
blueprint.add_app_template_global(stage_of)
blueprint.add_app_template_global(differing_house_rules)


@blueprint.post("/end")
def end_or_reopen(match_id: str) -> ResponseReturnValue:
    match = match_or_404(match_id)
    form = checked_post(EndingForm)
    if form.ended.data == "reopen":
        reopen_match(match, form.seen.data)
    elif form.ended.data == "keep_winners":
        keep_winners(match, form.seen.data)
    else:
        end_match(match, form.ended.data, form.seen.data)
    return see_other(match_url(match))


@blueprint.route("/winners", methods=["GET", "POST"])
@editors_only
def name_winners(match_id: str) -> ResponseReturnValue:
    match = match_or_404(match_id)
    view = MatchView(match)
    form = WinnersForm(view.names)
    if form.accepted():
        ending.name_winners(match, form.winners(), form.seen.data, form.table.data)
        return see_other(view.url)
    page = render_template("matches/winners.html", view=view, form=form, table=seating_of(match))
    return page, form.status


@blueprint.post("/play-on")
def play_on(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    require_as_seen(checked_post(SeenForm).seen.data, stage_of(view.match))
    if (form := play_on_form(view.scoresheet, view.result)) is None:
        raise StalePageError
    if form.accepted():
        with form.showing_refusals():
            ending.play_on(view.match, form.rule.key, form.to.data, form.seen.data)
            return see_other(view.url)
    return match_screen(view, play_on=form), form.status


@blueprint.post("/rematch")
def rematch(match_id: str) -> ResponseReturnValue:
    match, form = match_or_404(match_id), checked_post(RematchForm)
    started = start_rematch(current_group(), match, form.rule_set.data)
    if not started.deals and (house_rules := differing_house_rules(started)):
        text = Text(
            "This match has the last one’s rules, which differ from “%(name)s”.",
            name=house_rules.rule_set.name,
        )
        flash(say(text))
    return see_other(match_url(started))


@blueprint.post("/discard")
def discard(match_id: str) -> ResponseReturnValue:
    match = match_or_404(match_id)
    discard_as_seen(match, checked_post(SeenForm).seen.data)
    return see_other(match_url(match))


@blueprint.post("/bring-back")
def bring_back(match_id: str) -> ResponseReturnValue:
    match = match_or_404(match_id)
    checked_post()
    matches.bring_back_match(match)
    return see_other(match_url(match))
