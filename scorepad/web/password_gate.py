"""The server's optional password, which is needed to make or restore a group, and no more."""

import hmac
import unicodedata

from flask import current_app, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.web.forms import NEXT_GAME
from scorepad.web.rate_limits import PASSWORDS, count_request

FIELD = "server_password"
_API_ENDPOINTS = ("api.create_group", "api.import_group")
_PAGES = ("front.new_group", "restore.restore")
_FRONT = "front.show"


class PasswordError(Unauthorized):
    problem = Problem(
        "password_needed",
        Text("This server is closed. Send its password as “Authorization: Bearer PASSWORD”."),
    )


def require_password() -> ResponseReturnValue | None:
    if request.endpoint in _API_ENDPOINTS:
        _require_in_header()
    elif request.endpoint in _PAGES or _starts_a_first_match():
        return _ask_unless_known()
    return None


def _starts_a_first_match() -> bool:
    return request.endpoint == _FRONT and request.method == "POST" and NEXT_GAME not in request.form


def _require_in_header() -> None:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    as_typed = given.encode("latin-1").decode(errors="replace")  # WSGI reads headers as Latin-1.
    if scheme.lower() != "bearer" or not (_is_right(as_typed) or _is_right(given)):
        raise PasswordError(www_authenticate=WWWAuthenticate("bearer"))


def _ask_unless_known() -> ResponseReturnValue | None:
    """Return the password page, unless this browser has given the password.

    What was typed on the front page is carried along in hidden inputs. The other pages ask before
    anything is filled in.
    """
    proof = _proof_of(current_app.config["PASSWORD"])
    is_front = request.endpoint == _FRONT
    # Reading a multipart form would parse an upload from someone who has no password.
    typed = None if request.mimetype == "multipart/form-data" else request.form.get(FIELD)
    if session.get("password") != proof:
        if typed is None or not _is_right(typed):
            posted = request.form.items(multi=True) if is_front else ()
            carried = [(name, value) for name, value in posted if name != FIELD]
            page = render_template("web/password.html", carried=carried, is_wrong=typed is not None)
            return page, 403 if request.method == "POST" else 200
        session["password"] = proof
    if typed is not None and not is_front:
        return redirect(request.script_root + request.path, 303)
    return None


def _is_right(given: str) -> bool:
    count_request(PASSWORDS)
    return hmac.compare_digest(_proof_of(given), _proof_of(current_app.config["PASSWORD"]))


def _proof_of(password: str) -> str:
    """Return an HMAC of the password for the session cookie, whose content anyone can read.

    Changing the password invalidates it.
    """
    plain = unicodedata.normalize("NFC", password.strip()).encode(errors="replace")
    return hmac.new(current_app.config["SECRET_KEY"].encode(), plain, "sha256").hexdigest()
