"""Thirty-one, played for markers or for stakes."""

from scorepad.core.text import Text
from scorepad.engine.game import Game, Lineup, Preset, lineups_for
from scorepad.games.thirty_one.markers import ForMarkers
from scorepad.games.thirty_one.stakes import ForStakes

_PLAYERS = range(2, 9)

THIRTY_ONE_GAME = Game(
    "thirty_one",
    Text("Thirty-one"),
    (
        Preset("markers", Text("For markers"), ForMarkers, _PLAYERS),
        Preset("stakes", Text("For stakes"), ForStakes, _PLAYERS),
    ),
    lineups_for(_PLAYERS),
    asked_at_start={
        "markers": (3, 4, 5),
        "grace": (),
        "stake": (1, 2, 5, 10),
        "deal_limit": (5, 10, 20),
    },
    usual_lineup=Lineup(4),
    largest_team=1,
    also_called=("Trettien", "Scat"),
)
