"""What to call things that may have no name of their own, and the order to list names in."""

from collections.abc import Iterable

from flask import g

from scorepad.core.text import Text
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import say
from scorepad.screen.labels import short_names, width
from scorepad.storage.models import Group, Player

_MOST_NAMED = 4
_ROOM_FOR_NAMES = 15  # In ems. It is about one line of a heading on a phone.


def name_of(group: Group) -> str | None:
    """The group's own name, or else one made of its players' names, such as "Kari & Ola".

    A table's key must not reveal who else is in the group, so it gets only the former.
    """
    if group.name or not group.first_players or g.get("only_match"):
        return group.name
    names = short_names(tuple(group.first_players.split("\n")))
    if len(names) > _MOST_NAMED or width("".join(names)) > _ROOM_FOR_NAMES:
        names = (*names[:2], "co.") if len(names) > 2 else names
    return " & ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def group_name(group: Group) -> str:
    return name_of(group) or say(Text("Our table"))


def by_name(players: Iterable[Player]) -> list[Player]:
    sort_key = current_language().sort_key
    return sorted(players, key=lambda player: sort_key(player.name))
