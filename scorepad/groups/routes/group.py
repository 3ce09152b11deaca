"""A group's home, its settings, and deleting it."""

from flask import g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.groups.forms import GroupForm
from scorepad.groups.operations import (
    DAYS_TO_BRING_BACK,
    bring_back_group,
    delete_group,
    edit_group,
)
from scorepad.matches.display.play_again import play_again
from scorepad.matches.display.view import latest_views
from scorepad.matches.operations.history import tonight
from scorepad.matches.operations.versions import group_version
from scorepad.nights.operations.rounds import has_begun, is_worth_offering
from scorepad.reviews.operations.review import year_to_review
from scorepad.seasons.operations import past_tables
from scorepad.web.access import current_group, editors_only, group_blueprint, see_other
from scorepad.web.forms import checked_post

_MOST_UNDER_WAY = 20
_MOST_RESULTS = 3
_MOST_CHAMPIONS = 3

blueprint = group_blueprint("group")


@blueprint.get("/")
def home() -> ResponseReturnValue:
    version = group_version(g.key)  # Read first, so that no later change is missed.
    group = current_group()
    under_way = latest_views(group, _MOST_UNDER_WAY, finished=False)
    latest = latest_views(group, _MOST_RESULTS, finished=True)
    # Every open page fetches an update after each deal. An update needs no past champions.
    is_an_update = "Scorepad-Update" in request.headers
    return render_template(
        "groups/home.html",
        group_version=version,
        night_is_on=has_begun(group.id, tonight(group)),
        offers_a_night=g.can_edit and is_worth_offering(group.id),
        offer=play_again(group, latest, under_way) if g.can_edit else None,
        under_way=under_way,
        past_tables=[] if is_an_update else past_tables(group, _MOST_CHAMPIONS),
        latest=latest,
        year_to_review=year_to_review(group.today(), [each.match.played_on for each in latest]),
    )


@blueprint.route("/settings", methods=["GET", "POST"])
@editors_only
def settings() -> ResponseReturnValue:
    group = current_group()
    form = GroupForm({"name": group.name or "", "time_zone": group.time_zone})
    if form.accepted():
        with form.showing_refusals():
            edit_group(group, **{**form.current, **form.changes()})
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
