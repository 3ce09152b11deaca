"""The front page: a browser's groups, a first match, and a pasted link."""

from urllib.parse import urlencode

from flask import Blueprint, current_app, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.core.text import Text
from scorepad.groups.display import table_of
from scorepad.groups.forms import NewGroupForm, PastedLinkForm
from scorepad.groups.operations import create_group, first_players_of, made_once
from scorepad.i18n.words import say
from scorepad.matches.display.tiles import tiles_for
from scorepad.matches.forms.new_match import SetupForm
from scorepad.matches.routes.new_match import (
    blank_or_posted_form,
    change_game,
    start_from,
)
from scorepad.storage.models import Group
from scorepad.web.access import remember, remembered_groups, see_other
from scorepad.web.addresses import is_loopback
from scorepad.web.forms import NEXT_GAME
from scorepad.web.rate_limits import NEW_GROUPS, count_request

_RECENT_GROUPS = 3
_MOST_FACES = 4

_BACKUP_FAILED = Text("The last backup failed. To see why, run “scorepad check” on this computer.")

blueprint = Blueprint("front", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def show() -> ResponseReturnValue:
    """Show the browser's groups, or else the form that makes a group along with its first match."""
    remembered = remembered_groups()
    if request.method == "POST" or "fresh" in request.args or not remembered:
        return _first_match()
    own = [one.group for one in remembered if one.can_edit and not one.group.deleted_at]
    if "game" in request.args:
        if not own:
            return _first_match()
        set_up = url_for("new_match.start", key=own[0].edit_key)
        return see_other(f"{set_up}?{urlencode(request.args)}")
    recent = [one for one in remembered if not one.group.deleted_at][:_RECENT_GROUPS]
    return render_template(
        "groups/front.html",
        remembered=remembered,
        group=own[0] if own else None,
        tables=[table_of(one) for one in recent],
        players=first_players_of([one.group.id for one in remembered], _MOST_FACES),
    )


def _first_match() -> ResponseReturnValue:
    form = blank_or_posted_form(None)
    if NEXT_GAME in request.form:
        return change_game(form, url_for(".show"))
    if form.accepted():
        with form.showing_refusals():
            return start_from(form, form.scoresheet(), _group_from(form))
    tiles = tiles_for(None, form.chosen.known, form.title_typed)
    return render_template("groups/welcome.html", form=form, tiles=tiles), form.status


@blueprint.route("/open", methods=["GET", "POST"])
def open_link() -> ResponseReturnValue:
    """Open a pasted link. An app on the home screen has no address bar to paste it in."""
    form = PastedLinkForm()
    if form.accepted():
        with form.showing_refusals():
            return see_other(form.address())
    return render_template("groups/open_link.html", form=form), form.status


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
