"""A club night's rounds: the one that is on, and starting the next with a match for each table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import count, islice
from typing import NamedTuple

from sqlalchemy import Select, func, select
from sqlalchemy.orm import selectinload

from scorepad.core.json_values import digest
from scorepad.core.problems import ConflictError, Problem
from scorepad.core.text import Text
from scorepad.engine.scoresheet import Scoresheet
from scorepad.matches.operations.history import Selection
from scorepad.matches.operations.matches import build_match
from scorepad.nights.operations.drawing import TOOK_PLACE, Seating, draw, read_players
from scorepad.players.operations.roster import Roster
from scorepad.storage.database import db
from scorepad.storage.locks import group_lock
from scorepad.storage.models import Attendance, Draw, Group, Match, Player, Seat

_FEWEST_FOR_A_CLUB = 4


class RoundStartedError(ConflictError):
    """Another phone started a round after this draw was made."""


class Round(NamedTuple):
    """One draw, and any later ones for latecomers alone. Players are given by id."""

    draw_ids: set[int]
    seated: set[int]
    came: set[int]

    def has_room_for(self, player_ids: Iterable[int]) -> bool:
        """Whether a draw of these players adds tables to this round. If not, it begins the next."""
        return self.seated.isdisjoint(player_ids)


class Night(NamedTuple):
    """A day's rounds, the tables to show, and the ids of the players who sit out."""

    rounds: list[Round]
    tables: list[Match]
    sitting_out: set[int]

    @property
    def round_number(self) -> int:
        """The number of the latest round, or 0 before the first draw."""
        return len(self.rounds)

    @property
    def playing(self) -> set[int]:
        return _players_in(match for match in self.tables if not match.finished)

    def round_of(self, match: Match) -> int | None:
        numbered = enumerate(self.rounds, 1)
        return next((number for number, each in numbered if match.draw_id in each.draw_ids), None)


def night_of(group_id: int, day: date) -> Night:
    """Return a day's night. Its tables are the latest round's, then any other unfinished match."""
    rounds = _rounds_of(_draws_on(group_id, day).where(TOOK_PLACE))
    latest = _latest(rounds)
    is_shown = ~Match.finished | Match.draw_id.in_(latest.draw_ids)
    shown = select(Match).where(*Selection(group_id, since=day, until=day).conditions(), is_shown)
    by_number = shown.order_by(Match.table_number.nulls_last(), Match.id)
    tables = list(db.session.scalars(by_number.options(selectinload(Match.seats))))
    tables.sort(key=lambda match: match.draw_id not in latest.draw_ids)
    return Night(rounds, tables, latest.came - latest.seated - _players_in(tables))


def who_is_present(group_id: int, day: date) -> set[int]:
    """Return the ids of the players in the latest round or in an unfinished match.

    A round's players count as present even if their match was discarded.
    """
    latest = _latest(_rounds_of(_draws_on(group_id, day)))
    is_current = Match.draw_id.in_(latest.draw_ids) | (~Match.finished & ~Match.discarded)
    that_day = Selection(group_id, since=day, until=day, discarded=None)
    seated = select(Seat.player_id).join(Match).where(*that_day.conditions(), is_current)
    return (latest.came - latest.seated).union(filter(None, db.session.scalars(seated)))


def has_begun(group_id: int, day: date) -> bool:
    return bool(db.session.scalar(select(_draws_on(group_id, day).where(TOOK_PLACE).exists())))


def is_worth_offering(group_id: int) -> bool:
    """Whether to offer a club night: not to one to three players, but to a group with none yet."""
    playing = select(func.count()).where(Player.group_id == group_id, ~Player.retired)
    return db.session.scalar(playing) not in range(1, _FEWEST_FOR_A_CLUB)


def _draws_on(group_id: int, day: date) -> Select[Draw]:
    return select(Draw).where(Draw.group_id == group_id, Draw.played_on == day)


def _rounds_of(draws: Select[Draw]) -> list[Round]:
    rounds: list[Round] = []
    in_order = draws.order_by(Draw.id).options(selectinload(Draw.attendances))
    for stored in db.session.scalars(in_order):
        came = {each.player_id for each in stored.attendances}
        if not (rounds and rounds[-1].has_room_for(came)):
            rounds.append(Round(set(), set(), set()))
        rounds[-1].draw_ids.add(stored.id)
        rounds[-1].seated.update(each.player_id for each in stored.attendances if not each.sat_out)
        rounds[-1].came.update(came)
    return rounds


def _latest(rounds: list[Round]) -> Round:
    return rounds[-1] if rounds else Round(set(), set(), set())


def _players_in(matches: Iterable[Match]) -> set[int]:
    return {seat.player_id for match in matches for seat in match.seats if seat.player_id}


def draw_and_start(
    group: Group,
    model: Scoresheet,
    day: date,
    came: Sequence[object],
    token: str | None,
    request: object,
) -> tuple[Draw, bool]:
    """Draw and start a round.

    Returns the round, and whether it is new.

    The same `token` and `request` again return the first round.
    """
    if earlier := _made_with(group, token, request):
        return earlier, False
    seen = latest_round_id(group)
    seating = draw(Roster(group.id), model, day, came)  # Slow, so done before taking the lock.
    with group_lock(group.id):
        if earlier := _made_with(group, token, request):
            return earlier, False
        if latest_round_id(group) != seen:
            seating = draw(Roster(group.id), model, day, came)
        started = _start(group, seating, free_table_numbers(Roster(group.id), seating))
        started.token, started.request_digest = token, token and digest(request)
    return started, True


def start_as_shown(group: Group, seating: Seating, numbers: Sequence[int], seen: int) -> Draw:
    """Start the round, unless another has started since `latest_round_id` was `seen`.

    That way two phones that start the same draw make only one round.
    """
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
    """Return the first match of the latest round.

    It has a full table, as smaller ones come last.
    """
    drawn = select(Match).where(Match.draw_id == latest_round_id(group, game), ~Match.discarded)
    return db.session.scalar(drawn.order_by(Match.id).limit(1))


def matches_of(round_: Draw) -> list[Match]:
    drawn = select(Match).where(Match.draw_id == round_.id, Match.group_id == round_.group_id)
    return list(db.session.scalars(drawn.order_by(Match.id).options(selectinload(Match.seats))))


def sitting_out_of(round_: Draw) -> list[Player]:
    resting = select(Player).join(Attendance).where(Attendance.draw_id == round_.id)
    return list(db.session.scalars(resting.where(Attendance.sat_out).order_by(Player.folded_name)))


def free_table_numbers(roster: Roster, seating: Seating) -> list[int]:
    """Return the lowest numbers that no unfinished match of the day or table of this round has."""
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
    """Store the round and its matches.

    New names become players only here, so a draw that is never started leaves nothing behind.
    """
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
