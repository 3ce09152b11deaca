"""A club night as it stands: the round that is on, its tables, and who is there."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from sqlalchemy import Select, func, select
from sqlalchemy.orm import selectinload

from scorepad.club.database import db
from scorepad.club.draws.past import TOOK_PLACE
from scorepad.club.history import Selection
from scorepad.club.models import Attendance, Draw, Match, Player

_FEWEST_FOR_A_CLUB = 4


class Night(NamedTuple):
    """Players are given by id."""

    round_number: int  # 0 before the first draw.
    tables: list[Match]
    sitting_out: set[int]

    @property
    def present(self) -> set[int]:
        return self.sitting_out.union(*map(_players_in, self.tables))

    @property
    def playing(self) -> set[int]:
        return set().union(*(_players_in(match) for match in self.tables if not match.finished))


def night_of(group_id: int, day: date) -> Night:
    """The tables are those of the latest round, and any other match of the day that is still on."""
    latest_first = _draws_on(group_id, day).order_by(Draw.id.desc())
    draws = list(db.session.scalars(latest_first.options(selectinload(Draw.attendances))))
    current = _still_current(draws)
    is_shown = ~Match.finished | Match.draw_id.in_([draw.id for draw in current])
    shown = select(Match).where(*Selection(group_id, since=day, until=day).conditions(), is_shown)
    by_number = shown.order_by(Match.table_number.nulls_last(), Match.id)
    tables = list(db.session.scalars(by_number.options(selectinload(Match.seats))))
    came = Counter(each.player_id for draw in draws for each in draw.attendances)
    resting = {each.player_id for each in _attendances(current) if each.sat_out}
    resting = resting.difference(*map(_players_in, tables))
    return Night(max(came.values(), default=0), tables, resting)


def has_begun(group_id: int, day: date) -> bool:
    return bool(db.session.scalar(select(_draws_on(group_id, day).exists())))


def is_worth_offering(group_id: int) -> bool:
    """Not to two or three who always play each other. A group with nobody yet may be a club."""
    playing = select(func.count()).where(Player.group_id == group_id, ~Player.retired)
    return db.session.scalar(playing) not in range(1, _FEWEST_FOR_A_CLUB)


def _draws_on(group_id: int, day: date) -> Select[Draw]:
    return select(Draw).where(Draw.group_id == group_id, Draw.played_on == day, TOOK_PLACE)


def _still_current(latest_first: list[Draw]) -> list[Draw]:
    """A draw for latecomers alone adds tables to the round. Any other begins a new round."""
    current: list[Draw] = []
    for draw in latest_first:
        drawn_since = {each.player_id for each in _attendances(current)}
        if any(each.player_id in drawn_since and not each.sat_out for each in draw.attendances):
            break
        current.append(draw)
    return current


def _attendances(draws: list[Draw]) -> list[Attendance]:
    return [each for draw in draws for each in draw.attendances]


def _players_in(match: Match) -> set[int]:
    return {seat.player_id for seat in match.seats if seat.player_id}
