"""Adding, changing and merging players."""

from sqlalchemy import select, update
from sqlalchemy.orm import aliased

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import fold_name, read_name
from scorepad.players.operations.roster import Roster, current_roster
from scorepad.storage.database import db
from scorepad.storage.locks import group_lock
from scorepad.storage.models import (
    MATCH_IS_SHOWN,
    Attendance,
    Group,
    Match,
    Player,
    Seat,
    next_version,
)
from scorepad.storage.revisions import replace_players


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
            raise_match_versions(player)
        if fold_name(name) != player.folded_name:  # Old sheets still have the old name.
            player.aliases = [*player.aliases, player.name]
        player.name, player.folded_name = name, fold_name(name)
        player.colour, player.emoji, player.retired = colour, emoji, retired


def raise_match_versions(player: Player) -> None:
    """Make phones fetch the player's matches again, since those show the name and face."""
    theirs = select(Seat.match_id).where(Seat.player_id == player.id)
    db.session.execute(update(Match).where(Match.id.in_(theirs)).values(next_version()))


class PlayersMetError(RefusedError):
    """Two players can't be merged, because both have a seat in `match`."""

    def __init__(self, problem: Problem, match: Match) -> None:
        super().__init__(problem)
        self.match = match


def merge_players(duplicate: Player, kept: Player) -> None:
    """Give the duplicate's matches to `kept`, and keep the duplicate's names as aliases."""
    with group_lock(kept.group_id):
        current_roster(duplicate, kept)
        _require_never_met(duplicate, kept)
        raise_match_versions(duplicate)
        if duplicate.emoji and not kept.emoji:
            kept.emoji = duplicate.emoji
            raise_match_versions(kept)
        db.session.execute(
            update(Seat).where(Seat.player_id == duplicate.id).values(player_id=kept.id)
        )
        kept.aliases = [*kept.aliases, duplicate.name, *duplicate.aliases]
        kept.retired = kept.retired and duplicate.retired  # Under either name, they still play.
        if kept.import_id != duplicate.import_id:  # Undoing one import must not take both away.
            kept.import_id = None
        _merge_attendances(duplicate, kept)
        in_group = Match.group_id == kept.group_id
        replace_players(in_group, lambda each: kept.id if each == duplicate.id else each)
        db.session.delete(duplicate)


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


def _merge_attendances(duplicate: Player, kept: Player) -> None:
    """Move the duplicate's attendances to `kept`.

    If both came to the same draw, that counts once, and as sitting out only if both sat out.
    """
    theirs = select(Attendance).where(Attendance.player_id.in_((duplicate.id, kept.id)))
    attendances = db.session.scalars(theirs).all()
    by_draw = {each.draw_id: each for each in attendances if each.player_id == kept.id}
    for each in [each for each in attendances if each.player_id == duplicate.id]:
        if own := by_draw.get(each.draw_id):
            own.sat_out = own.sat_out and each.sat_out
        else:
            each.player_id = kept.id
    db.session.flush()
