"""Weng and Lin's update of players' skills, in its Plackett–Luce form.

The tests hold it against openskill, which is too slow to rate a group's whole history for a page.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, sqrt

USUAL_MEAN = 25.0
_LUCK = (USUAL_MEAN / 6) ** 2  # The variance of one performance around the skill.
_DRIFT = (USUAL_MEAN / 300) ** 2  # Added before each match, since skills change.
_LEAST_DOUBT_KEPT = 0.0001


@dataclass(slots=True)
class Skill:
    mean: float = USUAL_MEAN
    variance: float = (USUAL_MEAN / 3) ** 2

    @property
    def at_the_least(self) -> float:
        return self.mean - 3 * sqrt(self.variance)


def learn_from(teams: Sequence[Sequence[Skill]], places: Sequence[int]) -> None:
    """Change the skills by what one match shows."""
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
            skill.variance *= max(1 - skill.variance * learnt, _LEAST_DOUBT_KEPT)


def _strength_left_by_place(strengths: Sequence[float], places: Sequence[int]) -> dict[int, float]:
    """Each place is contested by the teams that have no better one."""
    left, so_far = {}, 0.0
    for place, strength in sorted(zip(places, strengths, strict=True), reverse=True):
        so_far += strength
        left[place] = so_far
    return left
