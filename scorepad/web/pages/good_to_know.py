"""What players can't see for themselves."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

blueprint = Blueprint("good_to_know", __name__)


@blueprint.get("/help")
def show() -> ResponseReturnValue:
    return render_template("help.html")
