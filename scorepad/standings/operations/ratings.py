"""Ratings that allow for teams, for many sides, and for how strong the opponents were."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from math import exp, sqrt
from operator import itemgetter

from scorepad.matches.operations.history import Selection
from scorepad.players.operations import players_of
from scorepad.standings.operations.queries import placings
from scorepad.storage.models import Player

START = 1000
_FEW_MATCHES = 5

USUAL_MEAN = 25.0
_LUCK = (USUAL_MEAN / 6) ** 2  # The variance of one performance around the skill.
_DRIFT = (USUAL_MEAN / 300) ** 2  # Added before each match, since skills change.
_LEAST_VARIANCE_KEPT = 0.0001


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
    """Return the players' ratings, the highest first.

    A guest counts as a newcomer every time.

    A rating is a cautious estimate of skill, so one lucky match can't outrank a long record.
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


@dataclass(slots=True)
class Skill:
    """What is known of a player's skill, as a normal distribution."""

    mean: float = USUAL_MEAN
    variance: float = (USUAL_MEAN / 3) ** 2

    @property
    def at_the_least(self) -> float:
        return self.mean - 3 * sqrt(self.variance)


def learn_from(teams: Sequence[Sequence[Skill]], places: Sequence[int]) -> None:
    """Update the skills from one match, by Weng and Lin's method in its Plackett–Luce form.

    The tests compare this with openskill, which is too slow to rate a group's whole history for a
    page.
    """
    means, variances = [], []
    for team in teams:
        mean = variance = 0.0
        for skill in team:
            skill.variance += _DRIFT
            mean += skill.mean
            variance += skill.variance
        means.append(mean)
        variances.append(variance)
    scale = sqrt(sum(variances) + _LUCK * len(teams))
    strengths = [exp(mean / scale) for mean in means]
    rivals = _strength_left_by_place(strengths, places)
    for team, place, strength, variance in zip(teams, places, strengths, variances, strict=True):
        surprise, learnt = 1 / places.count(place), 0.0
        for contested, strength_left in rivals.items():
            if contested <= place:
                chance = strength / strength_left
                surprise -= chance
                learnt += chance * (1 - chance)
        learnt *= sqrt(variance) / scale**3
        for skill in team:
            skill.mean += skill.variance * surprise / scale
            skill.variance *= max(1 - skill.variance * learnt, _LEAST_VARIANCE_KEPT)


def _strength_left_by_place(strengths: Sequence[float], places: Sequence[int]) -> dict[int, float]:
    """For each place, add up the strengths of the teams that finished there or lower."""
    left, so_far = {}, 0.0
    for place, strength in sorted(zip(places, strengths, strict=True), reverse=True):
        so_far += strength
        left[place] = so_far
    return left
