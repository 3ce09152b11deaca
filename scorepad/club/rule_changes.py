"""Changing a match's rules when some of its deals are not possible under the new ones."""

from collections.abc import Mapping
from dataclasses import replace

from scorepad.club.log import correct_deals
from scorepad.club.matches import amend_match
from scorepad.core.json_values import digest
from scorepad.core.problems import Problem, RefusedError
from scorepad.engine.checks import deal_problems
from scorepad.engine.deal import Deal, is_open
from scorepad.engine.document import read_rules
from scorepad.engine.replay import replay
from scorepad.engine.rules import Rules
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.seating import as_points_only
from scorepad.storage.locks import match_lock
from scorepad.storage.models import Match


class UnfitDealsError(RefusedError):
    """One problem for each deal. In a game of points, `offer` stands for keeping them as that."""

    def __init__(
        self, problems: Mapping[int, Problem], kept: Mapping[int, Deal], new: Scoresheet
    ) -> None:
        super().__init__(*problems.values())
        self.offer = digest(kept) if kept else None
        # Points alone can't say who got to the target first, or what is carried over.
        deals = [kept.get(number, deal) for number, deal in enumerate(new.deals, 1)]
        self.if_kept = replay(replace(new, deals=deals)) if kept else None


def change_rules(match: Match, changes: Rules, accepted_offer: str | None = None) -> None:
    """The rules and the deals that they need changed are saved together, or not at all."""
    with match_lock(match):
        old = match.scoresheet()
        new = replace(old, rules={**old.rules, **read_rules(old.game, old.preset, changes)})
        if new.rules == old.rules:
            return
        unfit = {
            number: problems[0]
            for number, deal in enumerate(old.deals, 1)
            if (problems := deal_problems(deal, new, number))
        }
        are_finished = not any(is_open(old.deals[number - 1]) for number in unfit)
        kept = as_points_only(old, unfit) if are_finished and old.scoring.scored_in_points else {}
        if any(deal_problems(deal, new, number) for number, deal in kept.items()):
            kept = {}  # Such as more points than can be typed.
        refusal = UnfitDealsError(unfit, kept, new)
        if unfit and not (kept and accepted_offer == refusal.offer):
            raise refusal
        correct_deals(match, kept)
        amend_match(match, {"rules": changes})
