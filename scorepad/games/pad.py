"""The plain pad, for any other game: points, as given."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from scorepad.core.text import Text
from scorepad.engine.board import Board
from scorepad.engine.deal import Deal
from scorepad.engine.entries import POINTS_ONLY, Entry
from scorepad.engine.fields.field import Field
from scorepad.engine.fields.points import POINTS
from scorepad.engine.game import Game, Lineup, Preset, lineups_for
from scorepad.engine.rules import ENDING_RULES, Choice, Words
from scorepad.engine.scoring import DealScore, Scoring


class Pad(Scoring[None]):
    RULES = (
        Words("title", "", Text("Name of the game"), Text("Each name has standings of its own.")),
        Choice(
            "wins",
            "highest",
            Text("Who wins"),
            Text("If the lowest wins, the match ends when anyone reaches the target."),
            {"highest": Text("Highest total"), "lowest": Text("Lowest total")},
        ),
        *ENDING_RULES,
    )

    @property
    def lowest_wins(self) -> bool:
        return bool(self.rules["wins"] == "lowest")

    @property
    def items(self) -> tuple[Field, ...]:
        return ()

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return (replace(POINTS_ONLY, fields=(replace(POINTS, may_sit_out=True),)),)

    def item_entries(self) -> Iterator[Entry]:
        return iter(())

    def score(self, deal: Deal, board: Board[None]) -> DealScore[None]:
        """A deal without points holds only adjustments, which every game adds alike."""
        return DealScore(self.no_lines(), board)

    def sitting_out(self, deal: Deal) -> list[int]:
        return [side for side in self.sides if not deal["tallies"][side]]


_SIDES = range(1, 13)

PAD = Game(
    "pad",
    Text("Other game"),
    (Preset("standard", Text("Standard"), Pad, _SIDES),),
    (*lineups_for(_SIDES), Lineup(2, 2)),
    asked_at_start={"title": (), "wins": (), "target": (100, 500, 1000), "deal_limit": (5, 10, 20)},
    takes_latecomers=True,
)
