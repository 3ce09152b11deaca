"""Mulle: Kasino with two decks, where taking a card with its twin scores."""

from collections.abc import Iterator

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.fields import Count, Deal, Entry, Field
from scorepad.engine.game import Game, Preset, Record
from scorepad.engine.rules import ENDING_RULES, Number, Rules
from scorepad.engine.scoring import Board, DealScore, Line, Scoring, award, award_each, each
from scorepad.games.kasino import kasino
from scorepad.games.kasino.krypkasino import card_points
from scorepad.games.kasino.rules import BUILDING, SWEEP_POINTS


class BasicMulle(kasino.Kasino):
    RULES = (
        Number("points_per_mulle", 5, Text("Mulles"), Text("Points for each mulle.")),
        *kasino.Kasino.RULES,
    )

    def __init__(self, rules: Rules, sides: int) -> None:
        super().__init__(rules, sides)
        points = rules["points_per_mulle"]
        self.variant_counts[Count("mulles", Text("Mulles"), each(points))] = points


class GlimneMulle(Scoring):
    RULES = (
        *ENDING_RULES,
        Number(
            "other_ace_points",
            0,
            Text("Other aces"),
            Text("Points for each ace other than the ace of spades."),
        ),
        SWEEP_POINTS,
        BUILDING,
    )

    def __init__(self, rules: Rules, sides: int) -> None:
        super().__init__(rules, sides)
        self.pile = card_points(rules["other_ace_points"])
        self.mulles = Count("mulle_points", Text("Mulles"), Text("their values"), typed=True)
        self.sweeps = Count("sweeps", Text("Sweeps"), each(rules["sweep_points"]))

    @property
    def items(self) -> tuple[Field, ...]:
        return self.pile, self.mulles, self.sweeps

    def item_entries(self) -> Iterator[Entry]:
        yield Entry(
            "cards", Text("Cards"), self.items if self.rules["sweep_points"] else self.items[:2]
        )

    def check(self, deal: Deal) -> Iterator[Problem]:
        return self.pile.check(deal)

    def score(self, deal: Deal, board: Board) -> DealScore:
        lines: list[list[Line]] = [[] for _ in self.sides]
        award(lines, self.pile, self.pile.points(deal))
        award_each(lines, self.mulles, deal, 1)
        award_each(lines, self.sweeps, deal, self.rules["sweep_points"])
        return DealScore(lines, board)


_BASIC = {"target": None, "deal_limit": 2, "decks": 2, "most_cards_points": 0}
_GLIMNE = {"deal_limit": 2, "building": True}

MULLE = Game(
    "mulle",
    Text("Mulle"),
    (
        Preset("basic", Text("Basic"), BasicMulle, kasino.SIDES, _BASIC),
        Preset("glimne", Text("Dan Glimne’s"), GlimneMulle, kasino.SIDES, _GLIMNE),
    ),
    kasino.LINEUPS,
    asked_at_start={"deal_limit": (1, 2, 3, 4)},
    records=(Record(Text("Most mulles in a deal"), "mulles"), kasino.MOST_SWEEPS),
)
