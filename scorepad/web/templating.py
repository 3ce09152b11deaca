"""What every template can use."""

from collections.abc import MutableMapping
from typing import Any

from flask import Flask
from flask.templating import Environment

from scorepad.games.registry import GAMES
from scorepad.i18n.languages import LANGUAGES, current_language
from scorepad.i18n.words import say
from scorepad.matches.operations.deals import state_of
from scorepad.screen import conflicts
from scorepad.screen.labels import face_of
from scorepad.screen.questions import questions_for
from scorepad.storage.models import new_secret
from scorepad.web import runtime
from scorepad.web.csrf import lasting_csrf_token
from scorepad.web.forms.filters import carried_filter
from scorepad.web.game_parts import game_part
from scorepad.web.names import group_name
from scorepad.web.pages import kit
from scorepad.web.pages.language import language_switch
from scorepad.web.template_cache import TemplateCache


class Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every include and import goes through these, and Jinja's ChainMap is slow at that."""
        return {**self.globals, **(d or {})}


def init_app(app: Flask) -> None:
    app.register_blueprint(runtime.blueprint)
    app.register_blueprint(kit.blueprint)
    jinja = app.jinja_env
    jinja.bytecode_cache = TemplateCache()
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
        _=jinja.globals["gettext"],  # Jinja's own alias looks it up at every call.
        GAMES=GAMES,
        LANGUAGES=LANGUAGES,
        current_language=current_language,
        csrf_token=lasting_csrf_token,
        new_token=new_secret,
        carried_filter=carried_filter,
        conflicts=conflicts,
        state_of=state_of,
        face_of=face_of,
        game_part=game_part,
        language_switch=language_switch,
        group_name=group_name,
        questions_for=questions_for,
    )
