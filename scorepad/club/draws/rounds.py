"""Starting a round: one match for each table, and a note of who came and who sat out."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import count, islice

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from scorepad.club.database import db
from scorepad.club.draws.drawing import Seating, draw, listed_twice
from scorepad.club.draws.past import TOOK_PLACE
from scorepad.club.history import Selection
from scorepad.club.locking import group_lock
from scorepad.club.matches import build_match
from scorepad.club.models import Attendance, Draw, Group, Match, Player
from scorepad.club.roster import Roster
from scorepad.core.digest import digest
from scorepad.core.problems import ConflictError, Problem
from scorepad.core.text import Text
from scorepad.engine.scoresheet import Scoresheet


class RoundStartedError(ConflictError):
    """Another phone was first."""


def draw_and_start(
    group: Group,
    model: Scoresheet,
    day: date,
    came: Sequence[object],
    token: str | None,
    request: object,
) -> tuple[Draw, bool]:
    """The round, and whether it is new: the same `token` and `request` again find the first."""
    if earlier := _made_with(group, token, request):
        return earlier, False
    seen = latest_round_id(group)
    seating = draw(Roster(group.id), model, day, came)  # It takes too long to hold the lock for.
    with group_lock(group.id):
        if earlier := _made_with(group, token, request):
            return earlier, False
        if latest_round_id(group) != seen:
            seating = draw(Roster(group.id), model, day, came)
        started = _start(group, seating)
        started.token, started.request_digest = token, token and digest(request)
    return started, True


def start_as_shown(group: Group, seating: Seating, seen: int) -> Draw:
    """`seen` was the `latest_round_id` when it was drawn, so two phones start one round."""
    with group_lock(group.id):
        if latest_round_id(group) > seen:
            text = Text("Another round has started since this draw was made. Here it is.")
            raise RoundStartedError(Problem("round_started", text))
        return _start(group, seating)


def players_in(group: Group, seating: Seating) -> list[Player]:
    """In the seating's order. A new name becomes a new player."""
    with group_lock(group.id):
        return _players_in(Roster(group.id), seating)


def latest_round_id(group: Group, game: str | None = None) -> int:
    rounds = select(Draw.id).where(Draw.group_id == group.id, TOOK_PLACE)
    rounds = rounds.where(Draw.game == game) if game else rounds
    return db.session.scalar(rounds.order_by(Draw.id.desc()).limit(1)) or 0


def last_drawn(group: Group, game: str | None) -> Match | None:
    """The first table of the latest round. The smaller tables come last."""
    drawn = select(Match).where(Match.draw_id == latest_round_id(group, game), ~Match.discarded)
    return db.session.scalar(drawn.order_by(Match.id).limit(1))


def matches_of(round_: Draw) -> list[Match]:
    drawn = select(Match).where(Match.draw_id == round_.id, Match.group_id == round_.group_id)
    return list(db.session.scalars(drawn.order_by(Match.id).options(selectinload(Match.seats))))


def sitting_out_of(round_: Draw) -> list[Player]:
    resting = select(Player).join(Attendance).where(Attendance.draw_id == round_.id)
    return list(db.session.scalars(resting.where(Attendance.sat_out).order_by(Player.folded_name)))


def table_numbers(group: Group, seating: Seating) -> list[int]:
    """The lowest that no unfinished match of the day holds."""
    under_way = Selection(group.id, since=seating.day, until=seating.day, finished=False)
    held = set(db.session.scalars(select(Match.table_number).where(*under_way.conditions())))
    return list(islice((number for number in count(1) if number not in held), len(seating.tables)))


def _made_with(group: Group, token: str | None, request: object) -> Draw | None:
    with_token = select(Draw).where(Draw.group_id == group.id, Draw.token == token)
    earlier = db.session.scalar(with_token) if token else None
    if earlier and earlier.request_digest != digest(request):
        text = Text("That token has been used for another draw.")
        raise ConflictError(Problem("token_reused", text))
    return earlier


def _players_in(roster: Roster, seating: Seating) -> list[Player]:
    players: list[Player] = []
    for name in seating.order:
        player = roster.find(name) or roster.add(name)
        if player in players:  # Two have been merged since the draw.
            raise listed_twice(player.name)
        players.append(player)
    return players


def _start(group: Group, seating: Seating) -> Draw:
    roster, resting = Roster(group.id), seating.sitting_out
    attendances = [
        Attendance(player_id=player.id, sat_out=name in resting)
        for name, player in zip(seating.order, _players_in(roster, seating), strict=True)
    ]
    started = Draw(
        group_id=group.id,
        game=seating.model.game.key,
        played_on=seating.day,
        attendances=attendances,
    )
    db.session.add(started)
    db.session.flush()
    for table, number in zip(seating.tables, table_numbers(group, seating), strict=True):
        match = build_match(roster, replace(seating.model, sides=table), seating.day)
        match.draw_id, match.table_number = started.id, number
        db.session.add(match)
    return started
