"""A game that is in no registry, and needs what none of the registered ones does yet.

It runs through five contracts. Each deal has as many tricks as its number, and can be open.
"""

from dataclasses import replace

from scorepad.core.text import Text
from scorepad.engine.deal import OPEN, Board, DealChoice
from scorepad.engine.display import Display
from scorepad.engine.example import Example, Taken, counted
from scorepad.engine.fields import Count, Holders, Mark, Supply
from scorepad.engine.form.entries import POINTS_ONLY, Entry
from scorepad.engine.game import Game, Preset, lineups_for
from scorepad.engine.lines import award_each
from scorepad.engine.scoring import DealScore, Scoring

CONTRACTS = ("hearts", "clubs", "queens", "kings", "grand")
TRICKS = Count("tricks", Text("Tricks"))
LAST_TRICK = Mark("last_trick", Text("Last trick"), holders=Holders.ONE)


class Contracts(Scoring):
    RULES = ()
    DEAL_FIELDS = (DealChoice("contract", with_points_only=True, options=CONTRACTS), OPEN)
    items = (TRICKS, LAST_TRICK)

    def opening_board(self):
        return Board((0,) * len(self.sides), state=CONTRACTS)

    def item_entries(self):
        return (Entry(each, Text(each), self.items, {"contract": each}) for each in CONTRACTS)

    def entries_for(self, board, begun):
        tricks = Supply("tricks", TRICKS.label, what=TRICKS.label, total=board.played + 1)
        left = (entry for entry in self.entries if entry.key in board.state)
        return (*(replace(entry, fields=(tricks, LAST_TRICK)) for entry in left), POINTS_ONLY)

    def example(self):
        return Example([[counted(TRICKS, 1), Taken(LAST_TRICK)], *([] for _ in self.sides[1:])])

    def score(self, deal, board):
        lines = self.no_lines()
        award_each(lines, TRICKS, deal, 1)
        return DealScore(lines, self._without_contract(deal, board))

    def score_points_only(self, deal, board):
        return super().score_points_only(deal, self._without_contract(deal, board))

    def _without_contract(self, deal, board):
        return board._replace(state=tuple(c for c in board.state if c != deal.get("contract")))

    def verdict(self, deal, board):
        return None if board.state else self.best_wins(self.sides, Text("Done."), deal, board)

    @property
    def display(self):
        return ContractsDisplay(self)


class ContractsDisplay(Display):
    def about_next_deal(self, board, begun):
        return {"contract": board.state[0]}


TOY = Game(
    "toy",
    Text("Toy"),
    (Preset("standard", Text("Standard"), Contracts, range(2, 5)),),
    lineups_for(range(2, 5)),
    asked_at_start={},
)


def contract(name, kari=1, ola=0, **extras):
    tallies = [{"tricks": kari, "last_trick": True}, {"tricks": ola}]
    return {"tallies": tallies, "contract": name, **extras}
