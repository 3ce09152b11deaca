"""Forgetting a player, or one of the other spellings of their name."""

from sqlalchemy import select, update

from scorepad.club.mentions import erase_names
from scorepad.club.players import current_roster, move_versions_on
from scorepad.core.values import fold_name
from scorepad.storage.database import db
from scorepad.storage.locks import group_lock
from scorepad.storage.models import Player, Seat


def has_matches(player: Player) -> bool:
    """Discarded ones count too."""
    return bool(db.session.scalar(select(select(Seat).filter_by(player_id=player.id).exists())))


def forget_player(player: Player) -> None:
    """Their matches stay as they were played, with a guest in their seat."""
    with group_lock(player.group_id):
        erase_names(current_roster(player), player, [player.name, *player.aliases])
        move_versions_on(player)
        db.session.execute(update(Seat).where(Seat.player_id == player.id).values(player_id=None))
        db.session.delete(player)


def forget_alias(player: Player, alias: str) -> None:
    """Notes that had this spelling get the player's present name instead."""
    with group_lock(player.group_id):
        roster = current_roster(player)
        spellings = [each for each in player.aliases if fold_name(each) == fold_name(alias)]
        if spellings:
            player.aliases = [each for each in player.aliases if each not in spellings]
            erase_names(roster, player, spellings, instead=player.name)
