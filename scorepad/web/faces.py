"""What stands in a player's round face."""

from scorepad.club.models import Player


def face_of(player: Player) -> str:
    return player.name[0].upper()
