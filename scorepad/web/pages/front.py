"""The front page: resume a match, or start one with no set-up."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.groups.operations import create_group, made_once
from scorepad.matches.operations import history
from scorepad.matches.operations.history import Selection
from scorepad.serving.rate_limits import NEW_GROUPS, count_request
from scorepad.storage.models import Group
from scorepad.web.access import see_other
from scorepad.web.forms.group import NewGroupForm
from scorepad.web.forms.setup import SetupForm
from scorepad.web.match_view import MatchView
from scorepad.web.pages.new_match import (
    NEXT_GAME,
    blank_or_posted_form,
    change_game,
    known_players,
    start_from,
)
from scorepad.web.remembered import editable_groups, remember, remembered_groups
from scorepad.web.tiles import tiles_for

blueprint = Blueprint("front", __name__)

_GROUPS_TO_RESUME = 3


@blueprint.route("/", methods=["GET", "POST"])
def show() -> ResponseReturnValue:
    """With a remembered group the form posts to that group's own address; here it makes one."""
    wants_new_group = "fresh" in request.args or (
        request.method == "POST" and NEXT_GAME not in request.form
    )
    group = None if wants_new_group else next(iter(editable_groups()), None)
    form = blank_or_posted_form(group)
    if NEXT_GAME in request.form:
        return change_game(form, url_for(".show"))
    if form.accepted():
        with form.showing_refusals():
            return start_from(form, form.scoresheet(), _group_from(form))
    remembered = remembered_groups()
    under_way = [
        (one, MatchView(match))
        for one in remembered[:_GROUPS_TO_RESUME]
        if not one.group.deleted_at
        for match in history.newest_matches(Selection(one.group.id, finished=False), 1)
    ]
    action = url_for("new_match.start", key=group.edit_key) if group else url_for(".show")
    page = render_template(
        "front.html",
        form=form,
        action=action,
        group=group,
        tiles=tiles_for(group, form.game, form.variant.data),
        players=known_players(group),
        remembered=remembered,
        under_way=under_way,
    )
    return page, form.status


@blueprint.route("/new-group", methods=["GET", "POST"])
def new_group() -> ResponseReturnValue:
    """For a club that begins with its old results or its house rules."""
    form = NewGroupForm()
    if form.accepted():
        with form.showing_refusals():
            count_request(NEW_GROUPS)
            group = create_group(form.name.data, form.time_zone.data)
            return see_other(url_for("group.home", key=group.edit_key))
    return render_template("group/new.html", form=form), form.status


def _group_from(form: SetupForm) -> Group:
    count_request(NEW_GROUPS)
    token, time_zone = form.group_token.data, form.time_zone.data
    group = made_once(token, lambda: create_group(None, time_zone, token))
    remember(group, group.edit_key)
    return group
