"""A club night as it stands: the round that is on, its tables, and who is there."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from sqlalchemy import Select, func, select
from sqlalchemy.orm import selectinload

from scorepad.club.draws.past import TOOK_PLACE
from scorepad.club.history import Selection
from scorepad.storage.database import db
from scorepad.storage.models import Draw, Match, Player, Seat

_FEWEST_FOR_A_CLUB = 4


class Round(NamedTuple):
    """One draw, and any later ones for latecomers alone. Players are given by id."""

    draw_ids: set[int]
    seated: set[int]
    came: set[int]

    def has_room_for(self, player_ids: Iterable[int]) -> bool:
        """Whether a draw of these players adds tables to this round. If not, it begins the next."""
        return self.seated.isdisjoint(player_ids)


class Night(NamedTuple):
    """Players are given by id."""

    rounds: list[Round]
    tables: list[Match]
    sitting_out: set[int]

    @property
    def round_number(self) -> int:
        """0 before the first draw."""
        return len(self.rounds)

    @property
    def playing(self) -> set[int]:
        return _players_in(match for match in self.tables if not match.finished)

    def round_of(self, match: Match) -> int | None:
        numbered = enumerate(self.rounds, 1)
        return next((number for number, each in numbered if match.draw_id in each.draw_ids), None)


def night_of(group_id: int, day: date) -> Night:
    """The tables are those of the latest round, and then any other of the day that is still on."""
    rounds = _rounds_of(_draws_on(group_id, day).where(TOOK_PLACE))
    latest = _latest(rounds)
    is_shown = ~Match.finished | Match.draw_id.in_(latest.draw_ids)
    shown = select(Match).where(*Selection(group_id, since=day, until=day).conditions(), is_shown)
    by_number = shown.order_by(Match.table_number.nulls_last(), Match.id)
    tables = list(db.session.scalars(by_number.options(selectinload(Match.seats))))
    tables.sort(key=lambda match: match.draw_id not in latest.draw_ids)
    return Night(rounds, tables, latest.came - latest.seated - _players_in(tables))


def who_is_present(group_id: int, day: date) -> set[int]:
    """The ids of those in the latest round or a match that is on. A discard sends nobody home."""
    latest = _latest(_rounds_of(_draws_on(group_id, day)))
    is_current = Match.draw_id.in_(latest.draw_ids) | (~Match.finished & ~Match.discarded)
    that_day = Selection(group_id, since=day, until=day, discarded=None)
    seated = select(Seat.player_id).join(Match).where(*that_day.conditions(), is_current)
    return (latest.came - latest.seated).union(filter(None, db.session.scalars(seated)))


def has_begun(group_id: int, day: date) -> bool:
    return bool(db.session.scalar(select(_draws_on(group_id, day).where(TOOK_PLACE).exists())))


def is_worth_offering(group_id: int) -> bool:
    """Not to two or three who always play each other. A group with nobody yet may be a club."""
    playing = select(func.count()).where(Player.group_id == group_id, ~Player.retired)
    return db.session.scalar(playing) not in range(1, _FEWEST_FOR_A_CLUB)


def _draws_on(group_id: int, day: date) -> Select[Draw]:
    return select(Draw).where(Draw.group_id == group_id, Draw.played_on == day)


def _rounds_of(draws: Select[Draw]) -> list[Round]:
    rounds: list[Round] = []
    in_order = draws.order_by(Draw.id).options(selectinload(Draw.attendances))
    for draw in db.session.scalars(in_order):
        came = {each.player_id for each in draw.attendances}
        if not (rounds and rounds[-1].has_room_for(came)):
            rounds.append(Round(set(), set(), set()))
        rounds[-1].draw_ids.add(draw.id)
        rounds[-1].seated.update(each.player_id for each in draw.attendances if not each.sat_out)
        rounds[-1].came.update(came)
    return rounds


def _latest(rounds: list[Round]) -> Round:
    return rounds[-1] if rounds else Round(set(), set(), set())


def _players_in(matches: Iterable[Match]) -> set[int]:
    return {seat.player_id for match in matches for seat in match.seats if seat.player_id}
