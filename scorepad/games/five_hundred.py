"""Rummy 500, or Five hundred: melds count for you, and cards in hand against you."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Board, Deal
from scorepad.engine.example import Example, Taken, counted, piled
from scorepad.engine.fields import Count, Field, Holders, Mark
from scorepad.engine.form.entries import Entry
from scorepad.engine.game import BEST_DEAL, Game, Lineup, Preset, lineups_for
from scorepad.engine.lines import award, award_each, worth
from scorepad.engine.piles import CardClass, Pile
from scorepad.engine.rules import DEAL_LIMIT, MATCH_TIE, TARGET, Number
from scorepad.engine.scoring import DealScore, Scoring
from scorepad.engine.sums import in_fives


class FiveHundred(Scoring[None]):
    RULES = (
        replace(TARGET, default=500),
        DEAL_LIMIT,
        MATCH_TIE,
        Number("ace_points", 15, Text("Aces"), Text("Points for an ace that isn’t melded low.")),
        Number("going_out_points", 0, Text("Going out"), Text("The bonus for going out.")),
        Number(
            "penalty_points",
            50,
            Text("Penalty"),
            Text("Taken off for taking the whole pile and not melding."),
        ),
    )
    OFTEN_CHANGED = ("target", "ace_points", "going_out_points", "penalty_points")
    counts_apart = True

    @property
    def cards(self) -> tuple[CardClass, ...]:
        """What the cards are worth. Tables add packs and jokers, so their number isn't checked."""
        return (
            CardClass("low", Text("2 to 9, low aces"), "2–9", points=5, in_pack=32),
            CardClass("high", Text("10 to king"), "10–K", points=10, in_pack=16),
            CardClass("ace", Text("Aces"), "A", points=self.rules["ace_points"], in_pack=4),
            CardClass("joker", Text("Jokers"), "Joker", points=25, in_pack=2),
        )

    def score(self, deal: Deal, board: Board[None]) -> DealScore[None]:
        """Melds and going out are added. Cards in hand and penalties are subtracted."""
        lines = self.no_lines()
        award(lines, self.melded, self.melded.points(deal))
        award(lines, self.in_hand, [-points for points in self.in_hand.points(deal)])
        award_each(lines, self.went_out, deal, self.rules["going_out_points"])
        award_each(lines, self.penalties, deal, -self.rules["penalty_points"])
        return DealScore(lines, board)

    def check(self, deal: Deal) -> Iterator[Problem]:
        yield from super().check(deal)
        for side in self.went_out.marked(deal):
            held = self.in_hand.column(deal)[side]
            if any(held.values()) if isinstance(held, dict) else held:
                text = Text("Whoever goes out has no cards in hand.")
                yield Problem("out_with_cards", text, self.in_hand.key, side)
        if self.rules["ace_points"] % 5 == 0:
            yield from self.melded.check_fives(deal)
            yield from self.in_hand.check_fives(deal)

    # Entering a deal

    @cached_property
    def melded(self) -> Pile:
        return Pile("melded", Text("Melded"), Text("added"), classes=self.cards)

    @cached_property
    def in_hand(self) -> Pile:
        return Pile("in_hand", Text("In hand"), Text("subtracted"), classes=self.cards)

    @cached_property
    def went_out(self) -> Mark:
        return Mark(
            "went_out",
            Text("Went out"),
            worth(self.rules["going_out_points"]),
            holders=Holders.ONE_OR_NONE,
            if_misplaced=Problem("two_went_out", Text("Only one side can go out.")),
        )

    @cached_property
    def penalties(self) -> Count:
        hint = Text("−%(points)s each", points=self.rules["penalty_points"])
        return Count("penalties", Text("Penalties"), hint)

    @property
    def items(self) -> tuple[Field, ...]:
        return self.melded, self.in_hand, self.went_out, self.penalties

    def item_entries(self) -> Iterator[Entry]:
        bonus = (self.went_out,) if self.rules["going_out_points"] else ()
        penalties = (self.penalties,) if self.rules["penalty_points"] else ()
        yield Entry("cards", Text("Cards"), (self.melded, self.in_hand, *bonus, *penalties))

    # Warnings for a deal that is entered as points only

    def usual_points(self, deal: Deal, board: Board[None]) -> range:
        """Even with several packs, one side seldom melds or holds a whole pack's worth."""
        bonus, penalty = self.rules["going_out_points"], self.rules["penalty_points"]
        pack = self.melded.pack_points
        return in_fives(-pack - penalty, pack + bonus, [self.rules["ace_points"], bonus, penalty])

    # Showing the game

    def example(self) -> Example:
        taken: list[list[Taken]] = [[] for _ in self.sides]
        melds = ("4C", "5C", "6C", "JH", "QH", "KH", "AH")
        taken[0] = [piled(self.melded, {"low": 3, "high": 3, "ace": 1}, melds)]
        taken[1] = [
            piled(self.melded, {"high": 2, "joker": 1}, ("10S", "10D", "joker")),
            piled(self.in_hand, {"low": 2, "high": 1}, ("3D", "8S", "KC")),
        ]
        if self.rules["going_out_points"]:
            taken[0].append(Taken(self.went_out))
        if self.rules["penalty_points"]:
            taken[1].append(counted(self.penalties, 1))
        return Example(taken)

    def simulated_deal(self, entry: Entry, board: Board[None], chance: Random) -> Deal:
        tallies: list[dict[str, Any]] = []
        goes_out = chance.choice(self.sides)
        for side in self.sides:
            melded = {c.key: chance.randint(0, c.in_pack // 3) for c in self.melded.classes}
            tally = {self.melded.key: melded, self.in_hand.key: 5 * chance.randint(1, 8)}
            if side == goes_out:
                tally[self.in_hand.key] = 0
                if self.rules["going_out_points"]:
                    tally[self.went_out.key] = True
            if self.rules["penalty_points"] and chance.random() < 0.1:
                tally[self.penalties.key] = 1
            tallies.append(tally)
        return {"tallies": tallies}


_SIDES = range(2, 9)

FIVE_HUNDRED = Game(
    "five_hundred",
    Text("Rummy 500"),
    (Preset("standard", Text("Standard"), FiveHundred, _SIDES),),
    lineups_for(_SIDES),
    asked_at_start={"target": (500, 1000)},
    usual_lineup=Lineup(3),
    largest_team=1,
    records=(BEST_DEAL,),
    also_called=("Five hundred", "500 Rum"),
)
