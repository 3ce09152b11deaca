"""Starting a round: one match for each table, and a note of who came and who sat out."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import count, islice

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from scorepad.club.draws.drawing import Seating, draw, read_players
from scorepad.club.draws.nights import night_of
from scorepad.club.draws.past import TOOK_PLACE
from scorepad.club.matches import build_match
from scorepad.club.roster import Roster
from scorepad.core.json_values import digest
from scorepad.core.problems import ConflictError, Problem
from scorepad.core.text import Text
from scorepad.engine.scoresheet import Scoresheet
from scorepad.storage.database import db
from scorepad.storage.locks import group_lock
from scorepad.storage.models import Attendance, Draw, Group, Match, Player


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
        started = _start(group, seating, free_table_numbers(Roster(group.id), seating))
        started.token, started.request_digest = token, token and digest(request)
    return started, True


def start_as_shown(group: Group, seating: Seating, numbers: Sequence[int], seen: int) -> Draw:
    """`seen` was the `latest_round_id` when it was drawn, so two phones start one round."""
    with group_lock(group.id):
        if latest_round_id(group) > seen:
            text = Text("Another round has started since this draw was made. Here it is.")
            raise RoundStartedError(Problem("round_started", text))
        return _start(group, seating, numbers)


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


def free_table_numbers(roster: Roster, seating: Seating) -> list[int]:
    """The lowest that are held neither by an unfinished match of the day nor in the same round."""
    night = night_of(roster.group_id, seating.day)
    known = [player.id for player in map(roster.find, seating.order) if player]
    joins_the_round = bool(night.rounds) and night.rounds[-1].has_room_for(known)
    held = {match.table_number for match in night.tables if joins_the_round or not match.finished}
    return list(islice((number for number in count(1) if number not in held), len(seating.tables)))


def _made_with(group: Group, token: str | None, request: object) -> Draw | None:
    with_token = select(Draw).where(Draw.group_id == group.id, Draw.token == token)
    earlier = db.session.scalar(with_token) if token else None
    if earlier and earlier.request_digest != digest(request):
        text = Text("That token has been used for another draw.")
        raise ConflictError(Problem("token_reused", text))
    return earlier


def _start(group: Group, seating: Seating, numbers: Sequence[int]) -> Draw:
    """A new name becomes a player only here, so a draw that is never started leaves nothing."""
    roster, resting = Roster(group.id), seating.sitting_out
    names = read_players(roster, seating.order)  # Two may have been merged since the draw.
    players = {name: roster.find(name) or roster.add(name) for name in sorted(names)}
    attendances = [
        Attendance(player_id=players[name].id, sat_out=as_drawn in resting)
        for as_drawn, name in zip(seating.order, names, strict=True)
    ]
    started = Draw(
        group_id=group.id,
        game=seating.model.game.key,
        played_on=seating.day,
        attendances=attendances,
    )
    db.session.add(started)
    db.session.flush()
    for table, number in zip(seating.tables, numbers, strict=True):
        match = build_match(roster, replace(seating.model, sides=table), seating.day)
        match.draw_id, match.table_number = started.id, number
        db.session.add(match)
    return started
