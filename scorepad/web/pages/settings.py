"""A group's name and time zone, and deleting it."""

from flask import render_template, url_for
from flask.typing import ResponseReturnValue

from scorepad.groups.operations import (
    DAYS_TO_BRING_BACK,
    bring_back_group,
    delete_group,
    describe_group,
)
from scorepad.web.access import current_group, editors_only, group_blueprint, see_other
from scorepad.web.forms.base import checked_post
from scorepad.web.forms.group import GroupForm

blueprint = group_blueprint("settings", "/settings")


@blueprint.route("", methods=["GET", "POST"])
@editors_only
def show() -> ResponseReturnValue:
    group = current_group()
    form = GroupForm({"name": group.name or "", "time_zone": group.time_zone})
    if form.accepted():
        with form.showing_refusals():
            describe_group(group, **{**form.current, **form.changes()})
            return see_other(url_for("group.home"))
    page = render_template("group/settings.html", form=form, days=DAYS_TO_BRING_BACK)
    return page, form.status


@blueprint.post("/delete")
def delete() -> ResponseReturnValue:
    checked_post()
    delete_group(current_group())
    return see_other(url_for("group.home"))


@blueprint.post("/bring-back")
def bring_back() -> ResponseReturnValue:
    checked_post()
    bring_back_group(current_group())
    return see_other(url_for("group.home"))
