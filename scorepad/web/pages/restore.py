"""Restoring a group from its export file."""

from flask import Blueprint, flash, render_template, url_for
from flask.typing import ResponseReturnValue

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.i18n.words import say
from scorepad.transfer.operations.export.reading import read_export_file
from scorepad.transfer.operations.export.restoring import restore_group
from scorepad.web.access import see_other
from scorepad.web.forms.data import RestoreForm

blueprint = Blueprint("restore", __name__)


@blueprint.route("/restore", methods=["GET", "POST"])
def restore() -> ResponseReturnValue:
    form = RestoreForm()
    if form.accepted():
        with form.showing_refusals():
            if not (content := form.uploaded()):
                raise RefusedError(Problem("no_file", Text("Choose a file."), "file"))
            group = restore_group(read_export_file(content))
            flash(say(Text("The group is restored. It has new links, so share them again.")))
            return see_other(url_for("group.home", key=group.edit_key))
    return render_template("data/restore.html", form=form), form.status
