"""Ratings that allow for teams, for many sides, and for how strong the opponents were."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import exp, sqrt

from scorepad.standings.ranking.ledger import Ledger
from scorepad.standings.ranking.results import StoredResult
from scorepad.standings.ranking.ways import FIRST_RATING, RATING

USUAL_MEAN = 25.0
_LUCK = (USUAL_MEAN / 6) ** 2  # The variance of one performance around the skill.
_DRIFT = (USUAL_MEAN / 300) ** 2  # Added before each match, since skills change.
_LEAST_VARIANCE_KEPT = 0.0001


def ledger_of_ratings(results: Iterable[StoredResult]) -> Ledger:
    """Return a ledger whose gains are what each match did to a player's rating.

    A gain depends on all the matches before it, so the ledger serves only periods that begin with
    its first result. A guest counts as a newcomer every time.

    A rating is a cautious estimate of skill, so one lucky match can't outrank a long record.
    """
    ledger = Ledger([], RATING)
    skills: defaultdict[int, Skill] = defaultdict(Skill)
    gained: defaultdict[int, int] = defaultdict(int)
    for result in results:
        places = {seat.side: seat.place for seat in result.seats}
        if len(places) < 2:
            continue
        teams: dict[int, list[Skill]] = {side: [] for side in places}
        for side, player_id, _, _ in result.seats:
            teams[side].append(skills[player_id] if player_id else Skill())
        learn_from(list(teams.values()), list(places.values()))
        ledger.matches.add(result.day, 0, [False])
        for _, player_id, place, _ in result.seats:
            if player_id:
                so_far = round(FIRST_RATING * skills[player_id].at_the_least / USUAL_MEAN)
                ledger.accounts[player_id].add(result.day, so_far - gained[player_id], [place == 1])
                gained[player_id] = so_far
    return ledger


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
