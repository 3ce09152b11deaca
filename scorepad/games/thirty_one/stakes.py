"""Thirty-one for stakes: everyone pays in, and the highest hand takes the pot."""

from collections.abc import Iterator
from dataclasses import replace

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Board, Deal
from scorepad.engine.fields import Count
from scorepad.engine.form.entries import Entry
from scorepad.engine.lines import award
from scorepad.engine.rules import DEAL_LIMIT, MATCH_TIE, TARGET, Number
from scorepad.engine.scoring import DealScore
from scorepad.games.thirty_one.showdown import (
    HIGHEST,
    SHOWDOWN_RULES,
    SOMEONE_HAD_31,
    THIRTY_ONE,
    Pot,
    Showdown,
)

_STAKE = Count("stake", Text("Stake"))
_POT = Count("pot", Text("The pot"))


class ForStakes(Showdown):
    for_stakes = True
    RULES = (
        Number(
            "stake", 1, Text("Stake"), Text("What everyone pays into the pot each deal."), least=1
        ),
        replace(DEAL_LIMIT, default=10),
        TARGET,
        MATCH_TIE,
        *SHOWDOWN_RULES,
    )
    OFTEN_CHANGED = ("stake", "deal_limit", "three_of_a_kind")

    def item_entries(self) -> Iterator[Entry]:
        yield Entry("tap", Text("Highest hand"), (HIGHEST,))
        yield SOMEONE_HAD_31
        yield self.hands_entry()

    def score(self, deal: Deal, board: Board[Pot]) -> DealScore[Pot]:
        warnings = list(self.without_hands(deal, self.sides))
        if hands := self.hands(deal, self.sides):
            top = max(hand.points for hand in hands.values())
            best = [side for side, hand in hands.items() if hand.points == top]
        else:
            best = THIRTY_ONE.marked(deal) or HIGHEST.marked(deal)
        if not best:
            text = Text("Nobody is named as highest, so the pot stays.")
            warnings.append(Problem("nobody_highest", text, HIGHEST.key))
        pot = board.state + self.rules["stake"] * len(self.sides)
        lines = self.no_lines()
        award(lines, _STAKE, [-self.rules["stake"]] * len(self.sides))
        award(lines, _POT, [pot if best == [side] else 0 for side in self.sides])
        return DealScore(lines, board._replace(state=0 if len(best) == 1 else pot), warnings)
