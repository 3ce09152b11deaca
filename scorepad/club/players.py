"""Adding, changing and merging players."""

from sqlalchemy import select, update
from sqlalchemy.orm import aliased

from scorepad.club.draws.past import merge_attendances
from scorepad.club.roster import Roster
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import fold_name, read_name
from scorepad.storage.database import db
from scorepad.storage.locks import GoneError, group_lock
from scorepad.storage.models import (
    MATCH_IS_SHOWN,
    Group,
    Match,
    Player,
    Seat,
    next_version,
    not_pending,
)
from scorepad.storage.revisions import replace_players


class PlayersMetError(RefusedError):
    """Two who sat in one match can't be merged until one of them is taken out of it."""

    def __init__(self, problem: Problem, match: Match) -> None:
        super().__init__(problem)
        self.match = match


def find_player(group: Group, player_id: int) -> Player | None:
    asked_for = select(Player).filter_by(id=player_id, group_id=group.id)
    return db.session.scalar(asked_for.where(not_pending(Player.import_id, group.id)))


def add_player(group: Group, name: str) -> Player:
    with group_lock(group.id):
        roster = Roster(group.id)
        roster.take_over(name)
        return roster.add(name)


def edit_player(player: Player, name: str, colour: int, emoji: str | None, retired: bool) -> None:
    with group_lock(player.group_id):
        roster, name = current_roster(player), read_name(name)
        roster.take_over(name)
        roster.require_free(name, but_for=player)
        if (name, colour, emoji) != (player.name, player.colour, player.emoji):
            move_versions_on(player)
        if fold_name(name) != player.folded_name:  # Old sheets still have the old name.
            player.aliases = [*player.aliases, player.name]
        player.name, player.folded_name = name, fold_name(name)
        player.colour, player.emoji, player.retired = colour, emoji, retired


def merge_players(duplicate: Player, kept: Player) -> None:
    """The duplicate's matches become `kept`'s, and its name goes on finding `kept`."""
    with group_lock(kept.group_id):
        current_roster(duplicate, kept)
        _require_never_met(duplicate, kept)
        move_versions_on(duplicate)
        if duplicate.emoji and not kept.emoji:
            kept.emoji = duplicate.emoji
            move_versions_on(kept)
        db.session.execute(
            update(Seat).where(Seat.player_id == duplicate.id).values(player_id=kept.id)
        )
        kept.aliases = [*kept.aliases, duplicate.name, *duplicate.aliases]
        kept.retired = kept.retired and duplicate.retired  # Under either name, they still play.
        if kept.import_id != duplicate.import_id:  # Undoing one import must not take both away.
            kept.import_id = None
        merge_attendances(duplicate, kept)
        in_group = Match.group_id == kept.group_id
        replace_players(in_group, lambda each: kept.id if each == duplicate.id else each)
        db.session.delete(duplicate)


def current_roster(*players: Player) -> Roster:
    """Their group's roster, read under its lock. It refuses if one of them has gone meanwhile."""
    roster = Roster(players[0].group_id)
    if not set(players) <= set(roster.players):
        text = Text("That player has just been merged with another, or forgotten.")
        raise GoneError(Problem("player_gone", text))
    return roster


def _require_never_met(one: Player, other: Player) -> None:
    other_seat = aliased(Seat)
    met = db.session.scalar(
        select(Match)
        .join(Seat, (Seat.match_id == Match.id) & (Seat.player_id == one.id))
        .join(other_seat, (other_seat.match_id == Match.id) & (other_seat.player_id == other.id))
        .where(MATCH_IS_SHOWN)
        .order_by(Match.discarded, Match.played_on)
        .limit(1)
    )
    if met:
        match = Text("a discarded match") if met.discarded else Text("a match")
        text = Text(
            "%(one)s and %(other)s both sat in %(match)s on %(day)s, so they can’t be one person.",
            one=one.name,
            other=other.name,
            match=match,
            day=met.played_on,
        )
        raise PlayersMetError(Problem("players_met", text, "kept"), met)


def move_versions_on(player: Player) -> None:
    """The player's matches now read differently, so phones that show them must look again."""
    theirs = select(Seat.match_id).where(Seat.player_id == player.id)
    db.session.execute(update(Match).where(Match.id.in_(theirs)).values(next_version()))
