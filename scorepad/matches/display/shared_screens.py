"""Rendering a match's screen once for all the phones that ask for it as soon as a deal is saved.

Watchers' pages differ only in their CSRF tokens, so the page is cached without the token, and each
phone gets it with its own. Pages that keep score differ more, and share the score sheet's rows.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from flask import g, get_flashed_messages, request

from scorepad.i18n.languages import current_language
from scorepad.storage.models import Match
from scorepad.web.names import name_of
from scorepad.web.sessions import lasting_csrf_token

_MOST_KEPT = 64  # Each is needed only for the second or so after a save.


class Stamp(NamedTuple):
    """One state of one match, in one language."""

    match_id: str
    version: int
    mark: str
    language: str

    @classmethod
    def of(cls, match: Match) -> "Stamp":
        return cls(match.public_id, match.version, match.mark, current_language().code)


class _Key(NamedTuple):
    """Everything that a watcher's screen is drawn from."""

    address: str  # It holds the link's key.
    group_name: str | None
    stamp: Stamp


@dataclass
class _Drawing:
    lock: Lock = field(default_factory=Lock)
    around_the_token: list[str] = field(default_factory=list)


def can_be_shared(match: Match) -> bool:
    """Whether other watchers would get the same page.

    Forms and flashed messages are personal, and a finished match's screen also shows other matches.
    """
    return not (g.can_score or match.finished or request.query_string or get_flashed_messages())


def shared_screen(match: Match, draw: Callable[[Match], str]) -> str:
    """Call `draw`, unless it has been called for another phone that asked for the same screen."""
    address = request.script_root + request.path
    key = _Key(address, name_of(g.group), Stamp.of(match))
    drawing, token = _drawing_for(key), lasting_csrf_token()
    with drawing.lock:  # The others wait for the first phone's drawing.
        if not drawing.around_the_token:
            drawing.around_the_token = draw(match).split(token)
    return token.join(drawing.around_the_token)


@lru_cache(maxsize=_MOST_KEPT)
def _drawing_for(_key: _Key) -> _Drawing:
    return _Drawing()


@lru_cache(maxsize=_MOST_KEPT)
def shared_rows(_stamp: Stamp) -> dict[int, str]:
    """The score sheet's rows that have been drawn, by the deal's number. Callers add to it."""
    return {}
