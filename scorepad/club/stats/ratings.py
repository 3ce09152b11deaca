"""Ratings that allow for teams, for many sides, and for how strong the opponents were."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from operator import itemgetter

from scorepad.club.history import Selection
from scorepad.club.roster import players_of
from scorepad.club.stats.queries import placings
from scorepad.club.stats.skill import USUAL_MEAN, Skill, learn_from
from scorepad.storage.models import Player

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
    skills: defaultdict[int, Skill] = defaultdict(Skill)
    history: defaultdict[int, dict[date, int]] = defaultdict(dict)
    played: Counter[int] = Counter()
    for _, of_a_match in groupby(placings(selection), itemgetter(0)):
        seats = list(of_a_match)
        places = {side: place for _, _, side, _, place in seats}
        if len(places) < 2:
            continue
        teams: dict[int, list[Skill]] = {side: [] for side in places}
        for _, _, side, player_id, _ in seats:
            teams[side].append(skills[player_id] if player_id else Skill())
        learn_from(list(teams.values()), list(places.values()))
        for _, day, _, player_id, _ in seats:
            if player_id:
                played[player_id] += 1
                gained = skills[player_id].at_the_least / USUAL_MEAN
                history[player_id][day] = round(START * (1 + gained))
    everyone = [
        Rated(p, history[p.id], played[p.id])
        for p in players_of(selection.group_id)
        if p.id in history
    ]
    return sorted(everyone, key=lambda each: -each.rating)
