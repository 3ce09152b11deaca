"""Static files, at addresses that change with their content so that phones can keep them."""

import hashlib
import json
import mimetypes
from functools import cache

from flask import Blueprint, Flask, Response, abort, request, url_for
from markupsafe import Markup
from rcssmin import cssmin
from rjsmin import jsmin

from scorepad.core.resources import STATIC
from scorepad.engine.form.entries import MAX_ENTRIES
from scorepad.games.registry import GAMES
from scorepad.offline.bundle.script import runtime_version
from scorepad.screen.labels import WIDEST, width_class
from scorepad.screen.view import MOST_COLUMNS
from scorepad.web.responses import PAGE_HEADERS
from scorepad.web.script_joiner import join_modules

STYLESHEET = "scorepad.css"
# In cascade order. They are sent as one file: on poor Wi-Fi every request counts.
_STYLES = [
    "web/theme",
    "web/base",
    "web/parts",
    "web/controls",
    "matches/scoreboard",
    "matches/deal",
    "matches/keypad",
    "matches/cards",
    "matches/scoresheet",
    "web/chart",
    "web/print",
    "matches/live",
    "matches/win",
    "web/wide",
]
# Windows' registry can call scripts plain text, and browsers then refuse to run them.
mimetypes.add_type("text/javascript", ".js")
_WORKER = STATIC / "service-worker.js"
# A phone that only watches never fetches these. A page that keeps score caches them itself.
_FOR_KEEPING_SCORE = ("js/offline/", "js/matches/queue/folding.js", "js/matches/queue/begun.js")
# Their page needs a connection anyway.
_NEVER_CACHED = ("js/standings/history.js", "css/standings/history.css")

_MOST_SIDES = max(preset.sides[-1] for game in GAMES.values() for preset in game.presets)

blueprint = Blueprint("assets", __name__)


def init_app(app: Flask) -> None:
    app.after_request(_add_release_header)
    app.register_blueprint(blueprint)
    app.jinja_env.globals.update(
        asset_url=asset_url, release=release, stylesheet=stylesheet, width_class=width_class
    )


@cache
def files() -> dict[str, bytes]:
    """Return the content of every static file by name, joined and minified as it is sent."""
    styles = {STYLESHEET: _stylesheet()} | _read("css/*/*.css")
    for name in _STYLES:
        del styles[f"css/{name}.css"]
    scripts = join_modules(_read("js/**/*.js"), "js/main.js")
    return {
        **{name: cssmin(source).encode() for name, source in styles.items()},
        **{name: jsmin(source).encode() for name, source in scripts.items()},
        **{f"icons/{path.name}": path.read_bytes() for path in sorted(STATIC.glob("icons/*.*"))},
    }


def _read(pattern: str) -> dict[str, str]:
    paths = sorted(STATIC.glob(pattern))
    return {path.relative_to(STATIC).as_posix(): path.read_text("utf-8") for path in paths}


def _stylesheet() -> str:
    """Join the main stylesheet, and add numbered classes, since the CSP forbids inline styles."""
    not_chosen = (f".deal:has(.entry-{n} :checked) .not-{n}" for n in range(MAX_ENTRIES))
    rules = [
        *((STATIC / "css" / f"{name}.css").read_text("utf-8") for name in _STYLES),
        f"{','.join(not_chosen)} {{ display: none; }}",
        *(f".wide-{n} {{ --wide: {n}; }}" for n in range(1, 2 * WIDEST + 1)),
        *(f".count-{n} {{ --count: {n}; }}" for n in range(1, _MOST_SIDES + 1)),
        *(f".columns-{n} {{ --columns: {n}; }}" for n in range(1, MOST_COLUMNS + 1)),
    ]
    return "".join(rules)


@cache
def release() -> str:
    """Return a hash of all the code and files that phones keep."""
    on_phones = [*files().values(), _WORKER.read_bytes(), runtime_version().encode()]
    return hashlib.sha256(b"".join(on_phones)).hexdigest()[:10]


def asset_url(name: str) -> str:
    return url_for("assets.send", version=release(), name=name)


def stylesheet(name: str) -> Markup:
    """Return a link to styles that only some pages need. That keeps a first visit small."""
    return Markup('<link rel="stylesheet" href="{}">').format(asset_url(f"css/{name}.css"))


@blueprint.get("/static/<version>/<path:name>")
def send(version: str, name: str) -> Response:
    if name not in files():
        abort(404)
    # A page from an earlier release still gets working files, but must not cache them.
    keep = "max-age=31536000, immutable" if version == release() else "no-store"
    mimetype = mimetypes.guess_type(name)[0]
    return Response(files()[name], mimetype=mimetype, headers={"Cache-Control": keep})


@blueprint.get("/service-worker.js")
def worker() -> Response:
    """Serve the service worker from the root, since it controls only addresses below its own."""
    constants = {
        "CACHE": f"scorepad-{release()}",
        "FILES": [asset_url(name) for name in files() if _is_for_everyone(name)],
        "HEADERS": {"Content-Type": "text/html; charset=utf-8", **PAGE_HEADERS},
    }
    preamble = "".join(
        f"const {name} = {json.dumps(value)};\n" for name, value in constants.items()
    )
    return Response(preamble + _WORKER.read_text("utf-8"), mimetype="text/javascript")


def _is_for_everyone(name: str) -> bool:
    return not (name.endswith(".png") or name.startswith(_FOR_KEEPING_SCORE + _NEVER_CACHED))


def _add_release_header(response: Response) -> Response:
    """Let scripts tell Scorepad's own responses from a proxy's. Static files don't need this."""
    if request.blueprint != blueprint.name:
        response.headers["Scorepad-Release"] = release()
    return response
