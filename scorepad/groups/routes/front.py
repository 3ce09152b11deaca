"""The front page: resume a match, or start one with no set-up."""

from flask import Blueprint, current_app, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.core.text import Text
from scorepad.groups.forms import NewGroupForm
from scorepad.groups.operations import create_group, made_once
from scorepad.i18n.words import say
from scorepad.matches.display.tiles import tiles_for
from scorepad.matches.display.view import MatchView
from scorepad.matches.forms.new_match import SetupForm
from scorepad.matches.operations import history
from scorepad.matches.operations.history import Selection
from scorepad.matches.routes.new_match import (
    blank_or_posted_form,
    change_game,
    known_players,
    start_from,
)
from scorepad.storage.models import Group
from scorepad.web.access import editable_groups, remember, remembered_groups, see_other
from scorepad.web.addresses import is_loopback
from scorepad.web.forms import NEXT_GAME
from scorepad.web.rate_limits import NEW_GROUPS, count_request

_GROUPS_TO_RESUME = 3

_BACKUP_FAILED = Text("The last backup failed. To see why, run “scorepad check” on this computer.")

blueprint = Blueprint("front", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def show() -> ResponseReturnValue:
    """Show the front page.

    Posting here makes a new group along with its first match. If the browser remembers a group, the
    form posts to that group's own address instead.
    """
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
        "groups/front.html",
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
    """Make an empty group, for a club that begins with its old results or its house rules."""
    form = NewGroupForm()
    if form.accepted():
        with form.showing_refusals():
            count_request(NEW_GROUPS)
            group = create_group(form.name.data, form.time_zone.data)
            return see_other(url_for("group.home", key=group.edit_key))
    return render_template("groups/new.html", form=form), form.status


def _group_from(form: SetupForm) -> Group:
    count_request(NEW_GROUPS)
    token, time_zone = form.group_token.data, form.time_zone.data
    group = made_once(token, lambda: create_group(None, time_zone, token))
    remember(group, group.edit_key)
    return group


@blueprint.before_request
def _tell_host_of_failed_backup() -> None:
    """Flash a failed backup on localhost. Someone who runs Scorepad as a service reads no log."""
    if request.endpoint != "front.show" or request.method != "GET":
        return
    scheduler = current_app.extensions["backup_scheduler"]
    if scheduler and scheduler.failure and is_loopback(request.host_url):
        flash(say(_BACKUP_FAILED))


@blueprint.get("/help")
def good_to_know() -> ResponseReturnValue:
    return render_template("groups/help.html")
