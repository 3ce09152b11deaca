"""The address of the worker's script."""

import gzip
from functools import cache, partial
from threading import Lock
from typing import cast

from flask import Blueprint, Flask, Response, abort, current_app, request, url_for
from flask.blueprints import BlueprintSetupState

from scorepad.i18n.languages import LANGUAGES, Language, current_language
from scorepad.web.runtime.bundle import runtime_version, worker_script

# Brython turns Python into JavaScript, and so needs eval. In return the worker can fetch nothing.
_POLICY = "default-src 'none'; script-src 'unsafe-eval'"
_building = Lock()

blueprint = Blueprint("runtime", __name__)


@blueprint.record_once
def _set_up(state: BlueprintSetupState) -> None:
    """Each app builds a language's script once, when it is first asked for."""
    app = cast(Flask, state.app)
    app.extensions["worker_script"] = cache(partial(_compressed, app))


@blueprint.app_template_global()
def runtime_url() -> str:
    return url_for("runtime.send", version=runtime_version(), language=current_language().code)


@blueprint.get("/static/runtime/<version>/<language>.js")
def send(version: str, language: str) -> Response:
    if language not in LANGUAGES:
        abort(404)
    with _building:  # A table of phones asks at once.
        script = current_app.extensions["worker_script"](LANGUAGES[language])
    headers = {
        "Cache-Control": "max-age=31536000, immutable"
        if version == runtime_version()
        else "no-store",
        "Content-Security-Policy": _POLICY,
        "Vary": "Accept-Encoding",
    }
    if request.accept_encodings["gzip"]:
        headers["Content-Encoding"] = "gzip"
    else:
        script = gzip.decompress(script)
    return Response(script, mimetype="text/javascript", headers=headers)


def _compressed(app: Flask, language: Language) -> bytes:
    return gzip.compress(worker_script(app, language).encode())
