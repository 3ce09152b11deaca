"""Standings, worked out afresh from the stored places each time they are asked for."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from sqlalchemy import select

from scorepad.club.database import db
from scorepad.club.history import OLDEST_FIRST, Selection
from scorepad.club.models import Match, Player, Seat
from scorepad.club.roster import players_of

_RECENT = 5


def placings(selection: Selection) -> Sequence[Any]:
    """Each seat of each match that counts, oldest first: match, day, side, player and place."""
    query = (
        select(Seat.match_id, Match.played_on, Seat.side, Seat.player_id, Seat.place)
        .join(Match)
        .where(*selection.conditions(), Seat.place.is_not(None))
        .order_by(*OLDEST_FIRST)
    )
    return db.session.connection().execute(query).all()


@dataclass
class Standing:
    player: Player
    outcomes: list[bool] = field(default_factory=list)  # Won or not, oldest first.
    win_days: list[date] = field(default_factory=list)
    place: int = 0

    @property
    def played(self) -> int:
        return len(self.outcomes)

    @property
    def won(self) -> int:
        return len(self.win_days)

    @property
    def share(self) -> float:
        return self.won / self.played if self.played else 0

    @property
    def form(self) -> list[bool]:
        return self.outcomes[-_RECENT:]


@dataclass(frozen=True)
class Standings:
    rows: list[Standing]
    days: list[date]  # On which any of these matches was played, in order.


def standings_of(selection: Selection) -> Standings:
    """By wins and then share. Equals share a place; guests are left out."""
    outcomes: defaultdict[int, list[bool]] = defaultdict(list)
    win_days: defaultdict[int, list[date]] = defaultdict(list)
    days: dict[date, None] = {}
    for _, day, _, player_id, place in placings(selection):
        days[day] = None
        outcomes[player_id].append(place == 1)
        if place == 1:
            win_days[player_id].append(day)
    standings = [
        Standing(player, outcomes[player.id], win_days[player.id])
        for player in players_of(selection.group_id)
        if player.id in outcomes
    ]
    standings.sort(key=lambda standing: (-standing.won, standing.played))
    first_with: dict[tuple[int, float], int] = {}
    for position, standing in enumerate(standings, 1):
        standing.place = first_with.setdefault((standing.won, standing.share), position)
    return Standings(standings, list(days))
