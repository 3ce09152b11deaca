"""Downloading a group's data, importing old results, and restoring a group from its export."""

import io

from flask import Blueprint, Response, abort, flash, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Plural, Text
from scorepad.i18n.words import say
from scorepad.known_games import game_of
from scorepad.matches.forms.history import FilterForm
from scorepad.transfer.display import preview_of, seems_the_same, under_other_games, who_won
from scorepad.transfer.forms import ImportForm, RestoreForm, UndoImportForm
from scorepad.transfer.operations.export.exporting import export_group
from scorepad.transfer.operations.export.reading import read_export_file
from scorepad.transfer.operations.export.restoring import restore_group
from scorepad.transfer.operations.importing.plan import Plan, plan_import, run_import, take_out
from scorepad.transfer.operations.importing.storing import imports_of, matches_by_import
from scorepad.transfer.operations.old_results import omissions
from scorepad.transfer.operations.spreadsheet import csv_out
from scorepad.web.access import current_group, editors_only, group_blueprint, see_other
from scorepad.web.forms import checked_post
from scorepad.web.names import group_name

blueprint = group_blueprint("transfer", "/data")

restore_blueprint = Blueprint("restore", __name__)


@blueprint.get("")
@editors_only
def show() -> ResponseReturnValue:
    group = current_group()
    return render_template(
        "transfer/overview.html",
        filters=FilterForm(group),
        imports=imports_of(group.id),
        matches_by_import=matches_by_import(group.id),
    )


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
    group, form = current_group(), ImportForm()
    plan = None
    if form.accepted():
        with form.showing_refusals():
            if "undo" in request.form:
                _undo(request.form["undo"])
            order = form.order()
            if form.was_previewed(order) and "confirm" in request.form:
                return _to_the_standings(run_import(group, order))
            plan, form.step = plan_import(group, order), "summary"
        form.go_to_the_chosen_step()
    page = render_template(
        "transfer/import.html",
        form=form,
        plan=plan,
        omissions=omissions,
        preview=preview_of,
        who_won=who_won,
        seems_the_same=seems_the_same,
        under_other_games=under_other_games,
    )
    return page, form.status


def _to_the_standings(plan: Plan) -> ResponseReturnValue:
    flash(say(Plural("%(num)s match was added.", "%(num)s matches were added.", len(plan.new))))
    if not plan.new:
        return see_other(url_for("standings.show"))
    flash(say(Text("If it went wrong, undo the import under “Backup and spreadsheets”.")))
    blank = plan.by_game()[0].blank
    known = game_of(blank)
    title = blank.title if known.folded_title else None
    return see_other(url_for("standings.show", game=known.key, title=title))


@blueprint.post("/imports/undo")
def undo_import() -> ResponseReturnValue:
    _undo(checked_post(UndoImportForm).import_id.data)
    return see_other(url_for("transfer.show"))


def _undo(import_id: str) -> None:
    for record in imports_of(current_group().id):
        if str(record.id) == import_id:
            take_out(record)
    flash(say(Text("The import is undone.")))  # Even if another phone undid it first.


@restore_blueprint.route("/restore", methods=["GET", "POST"])
def restore() -> ResponseReturnValue:
    form = RestoreForm()
    if form.accepted():
        with form.showing_refusals():
            if not (content := form.uploaded()):
                raise RefusedError(Problem("no_file", Text("Choose a file."), "file"))
            group = restore_group(read_export_file(content))
            flash(say(Text("The group is restored. It has new links, so share them again.")))
            return see_other(url_for("group.home", key=group.edit_key))
    return render_template("transfer/restore.html", form=form), form.status
