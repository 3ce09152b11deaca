"""Downloading a group's data, and importing old results."""

import io

from flask import Response, abort, flash, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from scorepad.core.text import Plural
from scorepad.engine.scoresheet import title_in
from scorepad.i18n.words import say, side_names
from scorepad.transfer.export.exporting import export_group
from scorepad.transfer.spreadsheet import csv_out, importing
from scorepad.web.access import current_group, editors_only, group_blueprint, see_other
from scorepad.web.forms.data import SpreadsheetForm
from scorepad.web.forms.filters import FilterForm
from scorepad.web.names import group_name

blueprint = group_blueprint("data", "/data")


@blueprint.get("")
@editors_only
def show() -> ResponseReturnValue:
    return render_template("data/overview.html", filters=FilterForm(current_group()))


@blueprint.get("/export.json")
@editors_only
def export() -> ResponseReturnValue:
    return _download(export_group(current_group()), "scorepad.json", "application/json")


@blueprint.get("/<table>.csv")
@editors_only
def spreadsheet(table: str) -> ResponseReturnValue:
    rows = csv_out.REPORTS.get(table) or abort(404)
    content = csv_out.as_csv(rows(FilterForm(current_group()).selection))
    return _download(content, f"{table}.csv", "text/csv")


def _download(content: bytes, ending: str, mimetype: str) -> Response:
    name = f"{group_name(current_group())} {current_group().today()} {ending}"
    return send_file(io.BytesIO(content), mimetype, as_attachment=True, download_name=name)


@blueprint.route("/import", methods=["GET", "POST"])
@editors_only
def import_old_results() -> ResponseReturnValue:
    group, form = current_group(), SpreadsheetForm()
    old_results = plan = None
    if form.accepted():
        with form.showing_refusals():
            old_results, game, rules = form.old_results(), form.chosen_game, form.rules()
            if form.was_previewed(old_results) and "confirm" in request.form:
                new = importing.import_old_results(group, old_results, game, rules).new
                flash(
                    say(Plural("%(num)s match was added.", "%(num)s matches were added.", len(new)))
                )
                title = new[0].scoresheet.title if new else title_in(rules)
                return see_other(url_for("standings.show", game=game.key, title=title or None))
            plan = importing.plan_import(group, old_results, game, rules)
    page = render_template(
        "data/import.html", form=form, old_results=old_results, plan=plan, side_names=side_names
    )
    return page, form.status
