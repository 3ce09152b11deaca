"""The order in which a group's players are offered a seat."""

from scorepad.matches.operations.history import recent_appearances
from scorepad.players.operations.roster import players_of
from scorepad.storage.models import Group, Player
from scorepad.web.names import by_name


def regulars_first(group: Group) -> list[Player]:
    """All the group's players, by how many of its latest matches they played, and then by name."""
    appearances = recent_appearances(group.id)
    return sorted(by_name(players_of(group.id)), key=lambda player: -appearances[player.id])
