"""Downloading a group's data, and importing an old notebook."""

import io

from flask import Response, abort, flash, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from scorepad.core.text import Plural
from scorepad.engine.scoresheet import title_in
from scorepad.i18n.words import say, side_names
from scorepad.transfer.export.exporting import export_group
from scorepad.transfer.spreadsheet import csv_out, importing
from scorepad.web.access import current_group, editors_only, group_blueprint, see_other
from scorepad.web.forms.data import NotebookForm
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
    rows = csv_out.TABLES.get(table) or abort(404)
    content = csv_out.as_csv(rows(FilterForm(current_group()).selection))
    return _download(content, f"{table}.csv", "text/csv")


def _download(content: bytes, ending: str, mimetype: str) -> Response:
    name = f"{group_name(current_group())} {current_group().today()} {ending}"
    return send_file(io.BytesIO(content), mimetype, as_attachment=True, download_name=name)


@blueprint.route("/import", methods=["GET", "POST"])
@editors_only
def import_notebook() -> ResponseReturnValue:
    group, form = current_group(), NotebookForm()
    notebook = plan = None
    if form.accepted():
        with form.showing_refusals():
            notebook, game, rules = form.notebook(), form.chosen_game, form.rules()
            if form.was_previewed(notebook) and "confirm" in request.form:
                new = importing.import_notebook(group, notebook, game, rules).new
                flash(
                    say(Plural("%(num)s match was added.", "%(num)s matches were added.", len(new)))
                )
                title = new[0].sheet.title if new else title_in(rules)
                return see_other(url_for("standings.show", game=game.key, title=title or None))
            plan = importing.plan_import(group, notebook, game, rules)
    page = render_template(
        "data/import.html", form=form, notebook=notebook, plan=plan, side_names=side_names
    )
    return page, form.status
