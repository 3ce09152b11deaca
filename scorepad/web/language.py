"""Which language a request gets, and the form that switches it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, Flask, current_app, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, SelectChoice, SelectField

from scorepad.core.limits import MAX_BODY
from scorepad.i18n.languages import ENGLISH, LANGUAGES, Language, use_language
from scorepad.web.access import see_other
from scorepad.web.forms import ButtonForm, checked_post

LANGUAGE_COOKIE = "language"

_OWN_PATH = re.compile(r"/(?![/\\])[^\x00-\x20]*")
_OWN_INPUTS = ("csrf_token", "back", "language")

blueprint = Blueprint("language", __name__)


def init_app(app: Flask) -> None:
    app.before_request(_choose)
    app.teardown_request(lambda _error: use_language(ENGLISH))


def _choose() -> None:
    chosen = LANGUAGES.get(request.cookies.get(LANGUAGE_COOKIE, ""))
    use_language(chosen or _best_accepted())


def _best_accepted() -> Language:
    # Werkzeug's best_match prefers an exact "en" to "sv-SE", and doesn't know "no" as "nb".
    for tag, weight in request.accept_languages:
        code = tag.lower().split("-")[0]
        if weight and (language := LANGUAGES.get("nb" if code in ("no", "nn") else code)):
            return language
    return ENGLISH


class LanguageForm(ButtonForm):
    language = SelectField(choices=[SelectChoice(code) for code in LANGUAGES])
    back = HiddenField()


class Switch(NamedTuple):
    """The hidden inputs of the form that switches language."""

    back: str
    sent_again: Sequence[tuple[str, str]] = ()


@blueprint.app_template_global()
def language_switch() -> Switch:
    """Return where the language form leads back to, and any inputs to post there again.

    A page that answered a POST can't be fetched with GET, so a refused form is posted once more.
    """
    here = request.script_root + request.full_path.rstrip("?")
    if request.method != "POST":
        return Switch(here)
    if g.get("form_was_refused") and _can_be_sent_again():
        typed = request.form.items(multi=True)
        return Switch(here, [pair for pair in typed if pair[0] not in _OWN_INPUTS])
    if "group" in g and (match_id := (request.view_args or {}).get("match_id")):
        return Switch(url_for("match.show", match_id=match_id))
    if request.url_rule and "GET" in (request.url_rule.methods or ()):
        return Switch(here)
    return Switch(url_for("group.home" if "group" in g else "front.show"))


def _can_be_sent_again() -> bool:
    """Whether the posted form fits in hidden inputs.

    A file doesn't, and the text of a multipart form grows up to threefold when it is URL-encoded.
    """
    if request.mimetype != "multipart/form-data":
        return True
    return (request.content_length or MAX_BODY) < MAX_BODY // 4 and not any(request.files.values())


@blueprint.post("/language")
def switch() -> ResponseReturnValue:
    form = checked_post(LanguageForm)
    back = form.back.data or ""
    if not _OWN_PATH.fullmatch(back):
        response = see_other(url_for("front.show"))
    elif "again" in request.args:
        response = redirect(back, 307)  # The browser posts these same inputs there.
    else:
        response = see_other(back)
    response.set_cookie(
        LANGUAGE_COOKIE,
        form.language.data,
        max_age=current_app.permanent_session_lifetime,
        secure=current_app.config["SESSION_COOKIE_SECURE"],
        httponly=True,
        samesite="Lax",
    )
    return response
