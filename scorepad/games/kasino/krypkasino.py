"""Krypkasino: Kasino in reverse, where whoever can capture must and the lowest total wins."""

from collections.abc import Iterator
from dataclasses import replace

from scorepad.core.limits import MAX_NUMBER
from scorepad.core.text import Text
from scorepad.engine.deal import Board, Deal
from scorepad.engine.example import Example
from scorepad.engine.fields import Count, Field
from scorepad.engine.form.entries import Entry
from scorepad.engine.game import Game, Lineup, Preset, lineups_for
from scorepad.engine.lines import award, award_each, each
from scorepad.engine.piles import CardClass, Pile
from scorepad.engine.rules import DEAL_LIMIT, MATCH_TIE, TARGET, Rules, Switch
from scorepad.engine.scoring import DealScore, Scoring
from scorepad.engine.sums import DealSum
from scorepad.games.kasino.captures import HIGH_ACE, Capturing
from scorepad.games.kasino.examples import example_of, pile_shares, sweep_shares
from scorepad.games.kasino.presets import MOST_SWEEPS
from scorepad.games.kasino.rules import SWEEP_POINTS

_REWARD = Count("sweep_reward", Text("The next player’s sweeps"))


def card_points(other_ace: int) -> Pile:
    """The point cards of two decks."""
    classes = (
        CardClass("big_casino", Text("♦10 Big"), "♦10", 3, 2),
        CardClass("little_casino", Text("♠2 Little"), "♠2", 2, 2),
        CardClass("spade_ace", Text("Ace of spades"), "♠A", 2, 2),
        CardClass("other_ace", Text("Other aces"), "A", other_ace, 6),
        CardClass("other_spade", Text("Other spades"), "♠3–K", 1, 22),
    )
    pile = Pile("card_points", Text("Card points"), classes=classes, shared_out=True)
    return replace(pile, hint=Text("%(total)s in all", total=pile.total))


class Krypkasino(Scoring[None]):
    RULES = (
        TARGET,
        replace(DEAL_LIMIT, default=3),
        MATCH_TIE,
        replace(SWEEP_POINTS, default=5),
        Switch(
            "sweep_rewards_previous",
            False,
            Text("A sweep rewards the player before"),
            Text("Whoever sits before the sweeper takes as many points off their score."),
            needs=SWEEP_POINTS.key,
        ),
    )
    lowest_wins = True

    def __init__(self, rules: Rules, sides: int) -> None:
        super().__init__(rules, sides)
        self.capturing = Capturing(HIGH_ACE, decks=2)
        self.pile = card_points(other_ace=1)
        self.sweeps = Count("sweeps", Text("Sweeps"), each(rules["sweep_points"]))

    @property
    def items(self) -> tuple[Field, ...]:
        return self.pile, self.sweeps

    @property
    def deal_sum(self) -> DealSum:
        return DealSum(self.pile.pack_points, self.pile.pack_points)

    def usual_points(self, deal: Deal, board: Board[None]) -> range | None:
        """Only a reward scores below 0. Too much is caught by the deal's sum."""
        return None if self.rules["sweep_rewards_previous"] else range(MAX_NUMBER + 1)

    def item_entries(self) -> Iterator[Entry]:
        yield Entry(
            "cards", Text("Cards"), self.items if self.rules["sweep_points"] else (self.pile,)
        )

    def example(self) -> Example:
        sweeps = sweep_shares(self.sweeps, self.rules, self.sides)
        return example_of([*pile_shares(self.pile, self.sides), *sweeps], self.sides)

    def score(self, deal: Deal, board: Board[None]) -> DealScore[None]:
        lines = self.no_lines()
        award(lines, self.pile, self.pile.points(deal))
        award_each(lines, self.sweeps, deal, self.rules["sweep_points"])
        if self.rules["sweep_rewards_previous"]:
            first, *others = self.sweeps.column(deal)
            award(lines, _REWARD, [-n * self.rules["sweep_points"] for n in (*others, first)])
        return DealScore(lines, board)


_SIDES = range(2, 7)

KRYPKASINO = Game(
    "krypkasino",
    Text("Krypkasino"),
    (Preset("standard", Text("Standard"), Krypkasino, _SIDES),),
    (*lineups_for(_SIDES), Lineup(2, 2)),
    asked_at_start={"deal_limit": (1, 2, 3, 5)},
    usual_lineup=Lineup(3),
    records=(MOST_SWEEPS,),
)
