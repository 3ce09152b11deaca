"""The pad as it is offered: plain, or as one of the ready-made games."""

from scorepad.core.text import Text
from scorepad.engine.game import Game, Lineup, Preset, lineups_for
from scorepad.games.pad.checks import MOST_SIDES
from scorepad.games.pad.ready_made import READY_MADE
from scorepad.games.pad.scoring import Pad

_SIDES = range(1, MOST_SIDES + 1)
_TEAMS = [Lineup(sides, size) for size in range(2, 7) for sides in range(2, MOST_SIDES // size + 1)]

PAD = Game(
    "pad",
    Text("Other game"),
    (Preset("standard", Text("Standard"), Pad, _SIDES), *READY_MADE),
    (*lineups_for(_SIDES), *_TEAMS),
    asked_at_start={"title": (), "target": (100, 500, 1000), "wins": (), "deal_limit": (5, 10, 20)},
    takes_latecomers=True,
)
