"""Hashes that tell whether two deals are the same.

Databases, exports and phones store these hashes, so the way they are made must not change.
"""

from typing import Any

from scorepad.core.json_values import digest
from scorepad.engine.deal import DISPUTED, Deal, missing_in, tallies_of, without_zeros
from scorepad.engine.replay import replay
from scorepad.engine.rules import HOW_WE_PLAY
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.scoring import Scoring


def fingerprint(deal: Deal, scoring: Scoring[Any]) -> str:
    """A hash that is equal for deals that differ only in zeros, unset marks and an empty note."""
    tallies: dict[int, object] = dict.fromkeys(missing_in(deal))
    for side, tally in enumerate(tallies_of(deal)):
        essence = without_zeros(tally)
        essence.update(scoring.telling_zeros(tally))
        if essence:
            tallies[side] = essence
    own = without_zeros({**deal, "tallies": None, DISPUTED.key: None})
    return digest([own, deal.get("dealer"), tallies])


def fingerprint_at(scoresheet: Scoresheet, number: int) -> str | None:
    deal = scoresheet.deal_at(number)
    return fingerprint(deal, scoresheet.scoring) if deal else None


def says_the_same(deal: Deal, other: Deal, scoring: Scoring[Any]) -> bool:
    return deal == other or fingerprint(deal, scoring) == fingerprint(other, scoring)


def stage_at(scoresheet: Scoresheet, *, finished: bool) -> str:
    """A short string for the stage of a match: unplayed, playing, or a hash of how it ended.

    It stays the same from deal to deal while the match is being played.
    """
    if finished:
        ending: list[object] = [scoresheet.ended, scoresheet.named_winners]
        if scoresheet.named_winners is not None and (result := replay(scoresheet)).winners_outdated:
            ending.append(list(result.totals))  # Winners are named for particular totals.
        scored_by = {key: each for key, each in scoresheet.rules.items() if key != HOW_WE_PLAY.key}
        return digest([*ending, scored_by, len(scoresheet.deals)])[:8]
    return "playing" if scoresheet.deals else "unplayed"
