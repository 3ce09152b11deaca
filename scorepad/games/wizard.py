"""Wizard: Plump with 60 cards, hands that only grow, and a price for each trick off."""

from scorepad.core.text import Text
from scorepad.engine.game import Game, Lineup, Preset, lineups_for
from scorepad.games.plump import BEST_TOTAL, MOST_BIDS_MET, Plump

_SIDES = range(3, 7)
_UNLIKE_PLUMP = {
    "pack_size": 60,
    "most_cards": 20,  # Three players share the whole pack.
    "order": "up",
    "exact_points": 20,
    "zero_points": 20,
    "points_per_trick": 10,
    "miss_penalty": 10,
    "bids_may_add_up": True,
    "trumps": True,
}

WIZARD = Game(
    "wizard",
    Text("Wizard"),
    (Preset("standard", Text("Standard"), Plump, _SIDES, _UNLIKE_PLUMP),),
    lineups_for(_SIDES),
    asked_at_start={},
    usual_lineup=Lineup(4),
    largest_team=1,
    records=(MOST_BIDS_MET, BEST_TOTAL),
)
