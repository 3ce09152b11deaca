"""What to call things that may have no name of their own, and the order to list names in."""

from collections.abc import Iterable

from scorepad.core.text import Text
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import say
from scorepad.storage.models import Group, Player


def group_name(group: Group) -> str:
    return group.name or say(Text("Our table"))


def by_name(players: Iterable[Player]) -> list[Player]:
    sort_key = current_language().sort_key
    return sorted(players, key=lambda player: sort_key(player.name))
