"""The files and snapshots that a phone stores for offline use, and matches that it began."""

import gzip
from functools import cache, partial
from threading import Lock
from typing import cast

from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    current_app,
    jsonify,
    render_template,
    request,
    url_for,
)
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from scorepad.i18n.languages import LANGUAGES, Language, current_language
from scorepad.matches.forms.deals import sender_id
from scorepad.matches.routes.match import screen_as_it_stands
from scorepad.offline.bundle.script import runtime_version, worker_script
from scorepad.offline.display import snapshot_of_group
from scorepad.offline.forms import ArrivalForm
from scorepad.offline.operations import take_in_match
from scorepad.web.access import current_group, editable_groups, editors_only, group_blueprint
from scorepad.web.assets import asset_url, files
from scorepad.web.forms import checked_post
from scorepad.web.names import name_of

# Brython turns Python into JavaScript, and so needs eval. In return the worker can fetch nothing.
_POLICY = "default-src 'none'; script-src 'unsafe-eval'"
_building = Lock()

blueprint = group_blueprint("offline")
files_blueprint = Blueprint("offline_files", __name__)


@blueprint.get("/on-this-phone")
@editors_only
def shell() -> ResponseReturnValue:
    """An empty page for the phone to fill. The service worker serves it for uncached addresses."""
    return render_template("offline/home.html", views=None)


@blueprint.post("/on-this-phone")
def take_in() -> ResponseReturnValue:
    arrival = checked_post(ArrivalForm).arrival()
    match = take_in_match(current_group(), arrival)
    # Another phone's rematch has the same sides in the same order, but may have other ids for them.
    become = " ".join([match.public_id, *(match.side_ids if match.token != arrival.token else [])])
    return screen_as_it_stands(match), {"Scorepad-Outcome": "done", "Scorepad-Begun": become}


@files_blueprint.get("/offline-files")
def offline_files() -> ResponseReturnValue:
    """The files to store, and the groups in which this browser keeps score, the latest first."""
    static = [asset_url(name) for name in files() if not name.endswith(".png")]
    groups = [
        {"id": group.public_id, "link": url_for("group.home", key=group.edit_key)}
        for group in editable_groups()
    ]
    return {"files": [runtime_url(), *static], "groups": groups}


@blueprint.get("/kit")
@editors_only
def group_snapshot() -> ResponseReturnValue:
    response = jsonify(snapshot_of_group(current_group(), sender_id()))
    response.add_etag()
    return response.make_conditional(request)


@blueprint.get("/manifest.webmanifest")
def manifest() -> ResponseReturnValue:
    # A home-screen app may have cookies of its own, so it starts from the group's link.
    group = current_group()
    return _manifest(f"/group-{group.public_id}", name_of(group), url_for("group.home"))


@files_blueprint.get("/manifest.webmanifest")
def site_manifest() -> ResponseReturnValue:
    """The web app manifest for pages outside any group."""
    return _manifest("/", None, url_for("front.show"))


def _manifest(app_id: str, name: str | None, start_url: str) -> Response:
    icons = [
        {"src": asset_url(f"icons/{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    response = jsonify(
        id=app_id,
        name=name or "Scorepad",
        start_url=start_url,
        scope=url_for("front.show"),
        display="standalone",
        background_color="#faf8f1",
        theme_color="#14533c",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@files_blueprint.record_once
def _set_up(state: BlueprintSetupState) -> None:
    """Each app builds a language's script once, when it is first asked for."""
    app = cast(Flask, state.app)
    app.extensions["worker_script"] = cache(partial(_compressed, app))


@files_blueprint.app_template_global()
def runtime_url() -> str:
    return url_for(
        "offline_files.runtime", version=runtime_version(), language=current_language().code
    )


@files_blueprint.get("/static/runtime/<version>/<language>.js")
def runtime(version: str, language: str) -> Response:
    if language not in LANGUAGES:
        abort(404)
    with _building:  # Several phones may ask at once, and the script is built only once.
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
