"""A host whose Scorepad starts by itself reads no log, but does open its front page."""

from flask import current_app, flash, request

from scorepad.core.text import Text
from scorepad.i18n.words import say
from scorepad.serving.links import is_loopback

_FAILED = Text("The last backup failed. To see why, run “scorepad check” on this computer.")


def show() -> None:
    if request.endpoint != "front.show" or request.method != "GET":
        return
    caretaker = current_app.extensions["caretaker"]
    if caretaker and caretaker.failure and is_loopback(request.host_url):
        flash(say(_FAILED))
