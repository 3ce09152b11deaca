"""Setting up Jinja: what every template can use, and the cache of compiled templates."""

from collections.abc import MutableMapping
from contextlib import suppress
from functools import cache
from typing import Any

from flask import Flask, current_app
from flask.templating import Environment
from jinja2 import BytecodeCache, FileSystemBytecodeCache, TemplateNotFound
from jinja2.bccache import Bucket

from scorepad.engine.game import Game
from scorepad.games.registry import GAMES
from scorepad.i18n.languages import LANGUAGES, current_language
from scorepad.i18n.words import say
from scorepad.offline.bundle.script import runtime_version
from scorepad.screen.labels import face_of
from scorepad.storage.models import new_secret
from scorepad.web.names import group_name
from scorepad.web.sessions import lasting_csrf_token


def init_app(app: Flask) -> None:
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
        face_of=face_of,
        game_part=game_part,
        group_name=group_name,
    )


class Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Use a plain dict. Jinja's ChainMap is slow, and each include and import copies it."""
        return {**self.globals, **(d or {})}


class TemplateCache(BytecodeCache):
    """Keeps compiled templates between starts, since compiling is most of a first page's time.

    They go in Jinja's own temporary folder, which only this user can open. The system may remove
    that folder, so Jinja makes and checks it at each use. If it is unsafe (RuntimeError) or the
    disk is full, the template is simply compiled.
    """

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, RuntimeError):
            FileSystemBytecodeCache().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, RuntimeError):
            FileSystemBytecodeCache().dump_bytecode(bucket)

    def get_source_checksum(self, source: str) -> str:
        """Another release may compile the same source with other filters, or another Jinja."""
        return super().get_source_checksum(runtime_version() + source)


def game_part(game: Game, name: str) -> object:
    """Return a macro or value from the game's own parts.html, or None if it has no such part."""
    return getattr(_parts(current_app.jinja_env, game.key), name, None)


@cache  # Jinja would look on the disk for a missing template each time.
def _parts(jinja: Environment, key: str) -> object:
    try:
        return jinja.get_template(f"games/{key}/parts.html").module
    except TemplateNotFound:
        return None
