"""Ratings that allow for teams, for many sides, and for how strong the opponents were."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import Any

from openskill.models import PlackettLuce

from scorepad.club.history import Selection
from scorepad.club.models import Player
from scorepad.club.roster import players_of
from scorepad.club.stats.standings import placings

START = 1000
_FEW_MATCHES = 5


@dataclass(frozen=True)
class Rated:
    player: Player
    by_day: dict[date, int]  # The rating after each day on which they played, in order.
    played: int

    @property
    def is_unsure(self) -> bool:
        return self.played < _FEW_MATCHES

    @property
    def rating(self) -> int:
        return next(reversed(self.by_day.values()))


def ratings(selection: Selection) -> list[Rated]:
    """The highest first. A guest counts as a newcomer every time.

    A rating is the skill that a player has at the least, so one lucky match can't top many.
    """
    model = PlackettLuce()
    skills: dict[int, Any] = {}
    history: defaultdict[int, dict[date, int]] = defaultdict(dict)
    played: Counter[int] = Counter()
    for _, rows in groupby(placings(selection), lambda seat: seat.match_id):
        by_side = groupby(sorted(rows, key=lambda seat: seat.side), lambda seat: seat.side)
        sides = [list(seats) for _, seats in by_side]
        if len(sides) < 2:
            continue
        teams = [[skills.get(seat.player_id) or model.rating() for seat in side] for side in sides]
        rated = model.rate(teams, ranks=[side[0].place for side in sides])
        for side, team in zip(sides, rated, strict=True):
            for seat, skill in zip(side, team, strict=True):
                if seat.player_id:
                    skills[seat.player_id] = skill
                    played[seat.player_id] += 1
                    rating = round(START * (1 + skill.ordinal() / model.mu))
                    history[seat.player_id][seat.played_on] = rating
    everyone = [
        Rated(p, history[p.id], played[p.id])
        for p in players_of(selection.group_id)
        if p.id in history
    ]
    return sorted(everyone, key=lambda each: -each.rating)
