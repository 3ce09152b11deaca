"""A group's home, its name and time zone, and deleting it."""

from flask import g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.groups.forms import GroupForm
from scorepad.groups.operations import (
    DAYS_TO_BRING_BACK,
    bring_back_group,
    delete_group,
    describe_group,
)
from scorepad.matches.display.view import MatchView
from scorepad.matches.operations import history
from scorepad.matches.operations.history import Selection, tonight
from scorepad.matches.operations.versions import group_version
from scorepad.nights.operations.rounds import has_begun, is_worth_offering
from scorepad.seasons.operations import past_tables
from scorepad.web.access import current_group, editors_only, group_blueprint, see_other
from scorepad.web.forms import checked_post

_MOST_CHAMPIONS = 3

blueprint = group_blueprint("group")


@blueprint.get("/")
def home() -> ResponseReturnValue:
    version = group_version(g.key)  # Read first, so that no later change is missed.
    group_id = current_group().id
    under_way = history.newest_matches(Selection(group_id, finished=False), 20)
    latest = history.newest_matches(Selection(group_id, finished=True), 5)
    # Every open page fetches an update after each deal. An update needs no past champions.
    is_an_update = "Scorepad-Update" in request.headers
    return render_template(
        "groups/home.html",
        group_version=version,
        night_is_on=has_begun(group_id, tonight(current_group())),
        offers_a_night=g.can_edit and is_worth_offering(group_id),
        under_way=[MatchView(match) for match in under_way],
        past_tables=[] if is_an_update else past_tables(current_group(), _MOST_CHAMPIONS),
        latest=[MatchView(match) for match in latest],
    )


@blueprint.route("/settings", methods=["GET", "POST"])
@editors_only
def settings() -> ResponseReturnValue:
    group = current_group()
    form = GroupForm({"name": group.name or "", "time_zone": group.time_zone})
    if form.accepted():
        with form.showing_refusals():
            describe_group(group, **{**form.current, **form.changes()})
            return see_other(url_for("group.home"))
    page = render_template("groups/settings.html", form=form, days=DAYS_TO_BRING_BACK)
    return page, form.status


@blueprint.post("/settings/delete")
def delete() -> ResponseReturnValue:
    checked_post()
    delete_group(current_group())
    return see_other(url_for("group.home"))


@blueprint.post("/settings/bring-back")
def bring_back() -> ResponseReturnValue:
    checked_post()
    bring_back_group(current_group())
    return see_other(url_for("group.home"))
