"""Kasino in its Nordic forms, the American game, and one for children."""

from scorepad.core.text import Text
from scorepad.engine.game import Game, Lineup, Preset, Record, lineups_for
from scorepad.games.kasino.scoring import Kasino

MOST_SWEEPS = Record(Text("Most sweeps in a deal"), "sweeps")
SIDES = range(2, 5)
LINEUPS = (*lineups_for(SIDES), Lineup(2, 2))

_SWEDISH = {
    "most_spades_points": 2,
    "ace_one_or_fourteen": True,
    "high_casinos": False,
    "raise_builds": False,
}
_DANISH = {**_SWEDISH, "target": 21, "sweeps_cancel": True, "five_of_spades_clears": True}
_FINNISH = {
    "most_spades_points": 2,
    "last_capture_points": 0,
    "tied_spades": "split",
    "sweep_cap": 10,
    "count_as_taken": True,
    "last_card_sweep": False,
    "late_sweeps": False,
}
_AMERICAN = {
    "target": 21,
    "most_cards_points": 3,
    "last_capture_points": 0,
    "values_above_ten": False,
    "high_casinos": False,
    "building": True,
}
_CHILDREN = {
    "target": 11,
    "ace_points": 0,
    "big_casino_points": 0,
    "little_casino_points": 0,
    "most_spades_points": 2,
    "last_capture_points": 0,
    "sweep_points": 0,
    "high_casinos": False,
}

KASINO = Game(
    "kasino",
    Text("Kasino"),
    (
        Preset("norwegian", Text("Norwegian"), Kasino, SIDES),
        Preset("swedish", Text("Swedish"), Kasino, SIDES, _SWEDISH),
        Preset("finnish", Text("Finnish"), Kasino, SIDES, _FINNISH),
        Preset("american", Text("American"), Kasino, SIDES, _AMERICAN),
        Preset("children", Text("For children"), Kasino, SIDES, _CHILDREN),
        Preset("danish", Text("Danish"), Kasino, SIDES, _DANISH),
    ),
    LINEUPS,
    asked_at_start={"target": (11, 16, 21, 50)},
    records=(MOST_SWEEPS,),
    preset_by_language={"nb": "norwegian", "sv": "swedish"},
    also_called=("Casino", "Cassino"),
)
