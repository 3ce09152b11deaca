"""What stands in a player's round face."""

from scorepad.club.models import Player


def initial_of(player: Player) -> str:
    return player.name[0].upper()


def face_of(player: Player) -> str:
    return player.emoji or initial_of(player)
