"""Drawing the server's templates, with the phone's versions of what they can use."""

import json
from secrets import token_hex
from typing import Any

from browser import self as worker  # type: ignore[import-not-found]

from scorepad.core.text import Text
from scorepad.engine.fingerprints import stage_at
from scorepad.engine.game import Game
from scorepad.games.registry import GAMES
from scorepad.i18n.languages import LANGUAGES, current_language
from scorepad.i18n.words import say
from scorepad.offline.worker.jinja import FILTERS, GLOBALS, Markup, escape, exports_of, render
from scorepad.offline.worker.match import PhoneMatch
from scorepad.offline.worker.place import here, url_for
from scorepad.offline.worker.predicting import Prediction
from scorepad.screen import conflicts
from scorepad.screen.labels import face_of, width_class
from scorepad.screen.questions import questions_for
from scorepad.screen.view import View

_TEMPLATES: list[str] = json.loads(worker.facts("templates"))


class PhoneView(View):
    match: PhoneMatch

    def __init__(self, prediction: Prediction) -> None:
        super().__init__(prediction.match, prediction.state)
        self.unsent = [
            n for n, each in enumerate(prediction.state.deal_ids, 1) if each in prediction.unsent
        ]
        self.url = url_for("match.show", match_id=self.id)

    @property
    def own_actions(self) -> list[str]:
        stored = self.match.stored
        queued = self.state.log[len(stored.get("log", ())) :]
        return [*stored.get("own", ()), *(line.token for line in queued if line.token)]


def draw(template: str, address: str, **variables: Any) -> str:
    switch = {"back": address, "sent_again": ()}
    return str(render(template, language_switch=lambda: switch, **variables))


def draw_match(template: str, view: PhoneView, path: str = "", **variables: Any) -> str:
    def stage_of(_match: object) -> str:
        return stage_at(view.scoresheet, finished=view.result.finished)

    return draw(template, view.url + path, view=view, stage_of=stage_of, **variables)


def _filled_in(words: str, values: dict[str, object]) -> Markup:
    return Markup(words % {name: escape(value) for name, value in values.items()})


def _gettext(message: str, /, **values: object) -> Markup:
    return _filled_in(current_language().translations.gettext(message), values)


def _ngettext(singular: str, plural: str, number: int, /, **values: object) -> Markup:
    words = current_language().translations.ngettext(singular, plural, number)
    return _filled_in(words, {"num": number} | values)


def _game_part(game: Game, name: str) -> object:
    parts = f"games/{game.key}/parts.html"
    return getattr(exports_of(parts), name, None) if parts in _TEMPLATES else None


def _asset_url(name: str) -> str:
    return url_for("assets.send", version=here.release, name=name)


def _stylesheet(name: str) -> Markup:
    return Markup('<link rel="stylesheet" href="{}">').format(_asset_url(f"css/{name}.css"))


FILTERS.update(
    say=lambda text: text if isinstance(text, Markup) else say(text),
    number=current_language().number,
    signed=current_language().signed,
    day=current_language().day,
    listed=current_language().listed,
)
GLOBALS.update(
    GAMES=GAMES,
    LANGUAGES=LANGUAGES,
    _=_gettext,
    asset_url=_asset_url,
    conflicts=conflicts,
    csrf_token=lambda: here.csrf,
    current_language=current_language,
    face_of=face_of,
    g=here,
    game_part=_game_part,
    get_flashed_messages=list,
    gettext=_gettext,
    group_name=lambda group: group.name or say(Text("Our table")),
    new_token=lambda: token_hex(16),
    ngettext=_ngettext,
    on_phone=True,
    questions_for=questions_for,
    release=lambda: here.release,
    request=here,
    runtime_url=lambda: here.runtime,
    stylesheet=_stylesheet,
    url_for=url_for,
    width_class=lambda *texts: width_class(*map(str, texts)),
)
