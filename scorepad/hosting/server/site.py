"""What the server and the app tell each other, beyond WSGI."""

from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager
from enum import Enum, auto
from typing import NamedTuple
from wsgiref.types import WSGIApplication

# In the WSGI environment if there is room for a stream. A view calls it to keep its reply open.
KEEP_OPEN = "scorepad.keep_open"


class Version(NamedTuple):
    number: int | str  # A group's is a digest.
    mark: str = ""  # Tells two states of a match apart, should they have one number.


class ThreadPool(Enum):
    """Each has threads of its own, so that nobody queues behind another kind of work."""

    PLAY = auto()
    STREAMS = auto()  # Only their opening, which every phone does at once after a restart.
    HISTORY = auto()
    REPORTS = auto()
    IMPORTS = auto()


class Topic(NamedTuple):
    """What a stream follows, and by which key: a match, or with no match the whole group."""

    key: str
    group_id: int
    match_id: int | None
    is_for_a_page: bool


class ChangeEvent(NamedTuple):
    """Where something may have changed: in a match, anywhere in a group, or anywhere at all."""

    group_id: int | None = None
    match_id: int | None = None


Listener = Callable[[ChangeEvent], None]


class Site(NamedTuple):
    app: WSGIApplication
    pool_for: Callable[[str, str], ThreadPool]  # Given the method and the path.
    # It leaves out those that are gone, or whose key no longer opens them.
    versions_of: Callable[[Collection[Topic]], Mapping[Topic, Version]]
    subscribe: Callable[[Listener], AbstractContextManager[None]]  # From any thread.
