"""How sides are labelled on the screen: short names that differ, their widths, and faces."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Protocol

# Widths are in ems of the widest system font in bold, so that what fits here fits everywhere.
NAME_ROOM = 7.5  # A box on a 320 px screen, with the text at 200%.
TEAM_ROOM = 10.0
WIDEST = 12  # The stylesheet has a class for each half em up to this.

_TEAM = " & "
_PIECES = re.compile("[^ -]*[ -]|[^ -]+")  # Each piece ends where a line can break.
_WIDTHS = (
    dict.fromkeys("ijlIJ .,'’\N{NO-BREAK SPACE}", 0.36)
    | dict.fromkeys("frt-", 0.46)
    | dict.fromkeys("csz", 0.6)
    | dict.fromkeys("mwæMWÆ…", 1.05)
    | dict.fromkeys("&+−", 0.85)
)

COLOURS = 8


def _letter_width(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.2
    return _WIDTHS.get(letter, 0.8 if letter.isupper() else 0.7)


@lru_cache(maxsize=4096)
def width(text: str) -> float:
    return sum(map(_letter_width, text))


def width_class(*texts: str) -> str:
    """Return the CSS class that tells how much room the widest of these texts needs."""
    return f"wide-{math.ceil(2 * min(max(0.5, *map(width, texts)), WIDEST))}"


def kept_together(text: str) -> str:
    """Make the spaces non-breaking, unless the text is too wide for a narrow screen."""
    return text.replace(" ", "\N{NO-BREAK SPACE}") if width(text) <= NAME_ROOM else text


@lru_cache(maxsize=1024)
def short_names(
    names: tuple[str, ...], room: float | None = None, lines: int = 1
) -> tuple[str, ...]:
    """Shorten each name to a label that fits `room`, and that couldn't stand for another name."""
    forms = [list(_forms(name)) for name in names]
    labels = []
    for own, name in zip(forms, names, strict=True):
        taken = {form.casefold() for other in forms if other is not own for form in other}
        fitting = (form for form in own if _fits(form, room, lines))
        labels.append(next((f for f in fitting if f == name or f.casefold() not in taken), ""))
    return _numbered(labels, names, room or NAME_ROOM)


def _fits(label: str, room: float | None, lines: int) -> bool:
    if lines > 1:
        return _wraps(label, room or NAME_ROOM, lines)
    usual = TEAM_ROOM if _TEAM in label else NAME_ROOM
    return width(label) <= (room or usual) and max(map(width, label.split())) <= NAME_ROOM


def _wraps(label: str, room: float, lines: int) -> bool:
    """Whether the label fits on that many lines, broken at spaces and after hyphens."""
    filled = [""]
    for piece in _PIECES.findall(label):
        if width(filled[-1] + piece.rstrip()) <= room:
            filled[-1] += piece
        else:
            filled.append(piece)
    return len(filled) <= lines and all(width(line.rstrip()) <= room for line in filled)


def _forms(name: str) -> Iterator[str]:
    """Yield the ways to write a name, from the whole name to the shortest."""
    yield name
    if _TEAM in name:
        yield from _team_forms(name.split(_TEAM))
        return
    first, *others = name.split()
    parts = name.replace("-", " ").split()
    yield first
    if others:
        yield f"{first} {others[-1][0]}"
        yield f"{first} {others[-1][:2]}"
        yield f"{_initials(first)} {others[-1]}"
    yield from (f"{first[:length].rstrip('-')}." for length in range(len(first) - 2, 2, -1))
    if len(parts) > 1:
        yield _initials(name)
    yield from (f"{name[0]}…{name[-length:].strip()}" for length in (4, 3, 2, 1))


def _team_forms(members: Sequence[str]) -> Iterator[str]:
    first, *others = (member.partition(" ")[0] for member in members)
    initials = [other[:1] for other in others]
    yield _TEAM.join([first, *others])
    yield _TEAM.join([first, *initials])
    if "-" in first:  # Initials of the first name only, as the longer labels show no surname.
        yield _TEAM.join([_initials(first), *initials])
    yield from (_TEAM.join([form, *initials]) for form in _forms(members[0]))
    yield "&".join(map(_initials, members))


def _initials(name: str) -> str:
    return "".join(part[0] for part in name.replace("-", " ").split()) or name[0]


def _numbered(labels: Sequence[str], names: Sequence[str], room: float) -> tuple[str, ...]:
    """Number the names that got no label, or all of them if two labels would still be equal."""

    def numbered(place: int) -> str:
        start, end = names[place], f" {place + 1}"
        while len(start) > 1 and width(start + end) > room:
            start = start[:-1]
        return start.rstrip(" -&") + end

    chosen = [label or numbered(place) for place, label in enumerate(labels)]
    if len({label.casefold() for label in chosen}) < len(chosen):
        return tuple(map(numbered, range(len(names))))
    return tuple(chosen)


class Person(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def colour(self) -> int: ...
    @property
    def emoji(self) -> str | None: ...


def initial_of(player: Person) -> str:
    return player.name[0].upper()


def face_of(player: Person) -> str:
    return player.emoji or initial_of(player)
