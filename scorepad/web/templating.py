"""What every template can use."""

from flask import Flask, session
from flask_wtf.csrf import generate_csrf

from scorepad.club.models import new_secret
from scorepad.games.registry import GAMES
from scorepad.i18n.languages import LANGUAGES, current_language
from scorepad.i18n.words import say
from scorepad.screen.faces import face_of
from scorepad.screen.questions import questions_for
from scorepad.web import runtime
from scorepad.web.forms.filters import carried_filter
from scorepad.web.game_parts import game_part
from scorepad.web.names import group_name
from scorepad.web.pages import kit
from scorepad.web.pages.language import language_switch


def lasting_csrf_token() -> str:
    """A token that outlives the browser's restart, as a half-filled form can."""
    if not session.permanent:
        session.permanent = True
    return str(generate_csrf())


def init_app(app: Flask) -> None:
    app.register_blueprint(runtime.blueprint)
    app.register_blueprint(kit.blueprint)
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_callables(  # type: ignore[attr-defined]
        lambda message: current_language().translations.gettext(message),
        lambda one, many, n: current_language().translations.ngettext(one, many, n),
        newstyle=True,
    )
    jinja.filters.update(
        say=say,
        number=lambda number: current_language().number(number),
        signed=lambda number: current_language().signed(number),
        percent=lambda share: current_language().percent(share),
        day=lambda day: current_language().day(day),
        moment=lambda moment: current_language().moment(moment),
        listed=lambda items: current_language().listed(items),
    )
    jinja.globals.update(
        GAMES=GAMES,
        LANGUAGES=LANGUAGES,
        current_language=current_language,
        csrf_token=lasting_csrf_token,
        new_token=new_secret,
        carried_filter=carried_filter,
        face_of=face_of,
        game_part=game_part,
        language_switch=language_switch,
        group_name=group_name,
        questions_for=questions_for,
    )
