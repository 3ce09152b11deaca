"""Switching language."""

import re

from flask import Blueprint, current_app, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, SelectChoice, SelectField

from scorepad.i18n.languages import LANGUAGES
from scorepad.serving.language import COOKIE
from scorepad.web.access import see_other
from scorepad.web.forms.base import ButtonForm, checked_post

blueprint = Blueprint("language", __name__)

_OWN_PATH = re.compile(r"/(?![/\\])[^\x00-\x20]*")


class LanguageForm(ButtonForm):
    language = SelectField(choices=[SelectChoice(code) for code in LANGUAGES])
    back = HiddenField()


@blueprint.post("/language")
def switch() -> ResponseReturnValue:
    form = checked_post(LanguageForm)
    back = form.back.data or ""
    response = see_other(back if _OWN_PATH.fullmatch(back) else url_for("front.show"))
    response.set_cookie(
        COOKIE,
        form.language.data,
        max_age=current_app.permanent_session_lifetime,
        secure=current_app.config["SESSION_COOKIE_SECURE"],
        httponly=True,
        samesite="Lax",
    )
    return response
