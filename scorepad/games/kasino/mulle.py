"""Mulle: Kasino with two decks, where taking a card with its twin scores."""

from collections.abc import Iterator

from scorepad.core.limits import MAX_NUMBER
from scorepad.core.text import Text
from scorepad.engine.deal import Board, Deal
from scorepad.engine.example import Example, Taken
from scorepad.engine.fields import Count, Field
from scorepad.engine.form.entries import Entry
from scorepad.engine.game import Game, Preset, Record
from scorepad.engine.lines import award, award_each, each
from scorepad.engine.rules import ENDING_RULES, Number, Rules
from scorepad.engine.scoring import DealScore, Scoring
from scorepad.engine.sums import DealSum
from scorepad.games.kasino.captures import HIGH_ACE, HIGH_CASINOS, Capturing
from scorepad.games.kasino.examples import TWINS, TWINS_VALUE, example_of, pile_shares, sweep_shares
from scorepad.games.kasino.krypkasino import card_points
from scorepad.games.kasino.presets import LINEUPS, MOST_SWEEPS, SIDES
from scorepad.games.kasino.rules import BUILDING, SWEEP_POINTS
from scorepad.games.kasino.scoring import Kasino


class BasicMulle(Kasino):
    RULES = (
        Number("points_per_mulle", 5, Text("Mulles"), Text("Points for each mulle.")),
        *Kasino.RULES,
    )
    OFTEN_CHANGED = ("target", "deal_limit", "points_per_mulle", "sweep_points", "building")

    def __init__(self, rules: Rules, sides: int) -> None:
        super().__init__(rules, sides)
        points = rules["points_per_mulle"]
        self.variant_counts[Count("mulles", Text("Mulles"), each(points))] = points


class GlimneMulle(Scoring[None]):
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
    OFTEN_CHANGED = ("deal_limit", "other_ace_points", "sweep_points", "building")

    def __init__(self, rules: Rules, sides: int) -> None:
        super().__init__(rules, sides)
        self.capturing = Capturing(HIGH_ACE | HIGH_CASINOS, decks=2)
        self.pile = card_points(rules["other_ace_points"])
        self.mulles = Count("mulle_points", Text("Mulles"), Text("their values"), typed=True)
        self.sweeps = Count("sweeps", Text("Sweeps"), each(rules["sweep_points"]))

    @property
    def items(self) -> tuple[Field, ...]:
        return self.pile, self.mulles, self.sweeps

    @property
    def deal_sum(self) -> DealSum:
        return DealSum(self.pile.pack_points, self.pile.pack_points)

    def usual_points(self, deal: Deal, board: Board[None]) -> range:
        """Nothing scores below 0. Too much is caught by the deal's sum."""
        return range(MAX_NUMBER + 1)

    def item_entries(self) -> Iterator[Entry]:
        yield Entry(
            "cards", Text("Cards"), self.items if self.rules["sweep_points"] else self.items[:2]
        )

    def example(self) -> Example:
        mulle = Taken(self.mulles, TWINS_VALUE, TWINS, [Text("a nine taken with its twin")])
        sweeps = sweep_shares(self.sweeps, self.rules, self.sides)
        return example_of([*pile_shares(self.pile, self.sides), (1, mulle), *sweeps], self.sides)

    def score(self, deal: Deal, board: Board[None]) -> DealScore[None]:
        lines = self.no_lines()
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
        Preset("basic", Text("Basic"), BasicMulle, SIDES, _BASIC),
        Preset("glimne", Text("Dan Glimne’s"), GlimneMulle, SIDES, _GLIMNE),
    ),
    LINEUPS,
    asked_at_start={"deal_limit": (1, 2, 3, 4)},
    records=(Record(Text("Most mulles in a deal"), "mulles"), MOST_SWEEPS),
)
