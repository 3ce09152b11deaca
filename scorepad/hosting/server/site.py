"""The interface between the server and the Flask app, for what WSGI lacks: pools and streams."""

from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager
from enum import Enum, auto
from typing import NamedTuple
from wsgiref.types import WSGIApplication

# The WSGI environment has a function under this key if there is room for another stream. A view
# calls it with a topic and a version to keep its reply open.
KEEP_OPEN = "scorepad.keep_open"


class Version(NamedTuple):
    number: int | str  # A counter for a match, and a digest for a group.
    mark: str = ""  # Tells two states of a match apart, should they have one number.


class ThreadPool(Enum):
    """The kinds of request. Each has its own threads, so that it never queues behind another."""

    PLAY = auto()
    STREAMS = auto()  # For opening a stream, which every phone does at once after a restart.
    HISTORY = auto()
    REPORTS = auto()
    IMPORTS = auto()


class Topic(NamedTuple):
    """What a stream follows: a match, or the whole group if `match_id` is None.

    `key` is the key that the stream was opened with.
    """

    key: str
    group_id: int
    match_id: int | None
    is_for_a_page: bool


class ChangeEvent(NamedTuple):
    """Says where something may have changed: in a match, in a group, or with no ids anywhere."""

    group_id: int | None = None
    match_id: int | None = None


Listener = Callable[[ChangeEvent], None]


class Site(NamedTuple):
    """The Flask app, and the functions that the server needs from it."""

    app: WSGIApplication
    pool_for: Callable[[str, str], ThreadPool]  # Given the method and the path.
    # Leaves out the topics that are deleted, or whose key has been replaced.
    versions_of: Callable[[Collection[Topic]], Mapping[Topic, Version]]
    # The listener may be called from any thread.
    subscribe: Callable[[Listener], AbstractContextManager[None]]
