"""Hearts: avoid the hearts and the queen of spades, or take them all."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from random import Random

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Board, Deal
from scorepad.engine.display import Display
from scorepad.engine.example import Example, Taken, counted
from scorepad.engine.fields import Count, Field, Holders, Mark, Supply
from scorepad.engine.form.entries import Entry, on_number_pad
from scorepad.engine.game import Game, Lineup, Preset, Record, Span, lineups_for
from scorepad.engine.lines import award, award_each, each, worth
from scorepad.engine.rules import DEAL_LIMIT, MATCH_TIE, TARGET, Agreement, Number
from scorepad.engine.scoring import DealScore, Scoring
from scorepad.engine.sums import unless_among
from scorepad.games.tricks import SUIT, simulated_shares

_HEARTS = Supply("hearts", Text("Hearts taken"), each(1), what=Text("The hearts"), total=SUIT)
_QUEEN = Mark("spade_queen", Text("Queen of spades"), holders=Holders.ONE)
_JACK = Mark("diamond_jack", Text("Jack of diamonds"))
_SUBTRACTS = Mark("subtracts", Text("Took all, subtracts"), goes_with=_QUEEN)
_MOON = Count("moon", Text("Another shot the moon"))


class Hearts(Scoring[None]):
    RULES = (
        replace(TARGET, default=100),
        DEAL_LIMIT,
        MATCH_TIE,
        Number("queen_points", 13, _QUEEN.label, Text("Points for taking the queen of spades.")),
        Number(
            "jack_points",
            0,
            _JACK.label,
            Text("Taken off the total of whoever takes it. Some play 10."),
        ),
        Agreement(
            "pass_three",
            True,
            Text("Pass on three cards"),
            Text("Before each deal is played, everyone passes three cards on."),
            Text("No cards are passed on."),
        ),
    )
    OFTEN_CHANGED = ("target", "queen_points", "jack_points", "pass_three")
    lowest_wins = True

    @property
    def moon_points(self) -> int:
        """What all the hearts and the queen of spades are worth together."""
        return SUIT + int(self.rules["queen_points"])

    def shot_the_moon(self, deal: Deal, side: int) -> bool:
        return _HEARTS.column(deal)[side] == SUIT and side in self.queen.marked(deal)

    def score(self, deal: Deal, board: Board[None]) -> DealScore[None]:
        """Each heart costs a point, and the queen costs more. The jack takes points off.

        A side that shoots the moon pays for none of its cards. Either it subtracts their worth,
        or each of the others adds it.
        """
        lines = self.no_lines()
        shooters = [side for side in self.sides if self.shot_the_moon(deal, side)]
        if not shooters:
            award_each(lines, _HEARTS, deal, 1)
            award_each(lines, self.queen, deal, self.rules["queen_points"])
        elif self.subtracts.marked(deal):
            award_each(lines, self.subtracts, deal, -self.moon_points)
        else:
            award(lines, _MOON, [0 if s in shooters else self.moon_points for s in self.sides])
        award_each(lines, self.jack, deal, -self.rules["jack_points"])
        return DealScore(lines, board)

    def check(self, deal: Deal) -> Iterator[Problem]:
        for field in (_HEARTS, self.queen, self.jack):
            yield from field.check(deal)
        for side in self.subtracts.marked(deal):
            if not self.shot_the_moon(deal, side):
                text = Text("Only a side with all the hearts and the queen of spades can subtract.")
                yield Problem("no_moon", text, self.subtracts.key, side)

    # Entering a deal

    @cached_property
    def queen(self) -> Mark:
        return replace(_QUEEN, hint=worth(self.rules["queen_points"]))

    @cached_property
    def jack(self) -> Mark:
        points = self.rules["jack_points"]
        holders = Holders.ONE if points else Holders.ANY
        return replace(_JACK, hint=Text("−%(points)s", points=points), holders=holders)

    @cached_property
    def subtracts(self) -> Mark:
        return replace(_SUBTRACTS, hint=Text("−%(points)s", points=self.moon_points))

    @property
    def items(self) -> tuple[Field, ...]:
        return _HEARTS, self.queen, self.jack, self.subtracts

    def item_entries(self) -> Iterator[Entry]:
        hearts = on_number_pad(_HEARTS, SUIT, total=SUIT)
        jack = (self.jack,) if self.rules["jack_points"] else ()
        yield Entry("cards", Text("Cards"), (hearts, self.queen, *jack, self.subtracts))

    # Warnings for a deal that is entered as points only

    def score_points_only(self, deal: Deal, board: Board[None]) -> DealScore[None]:
        # Nobody shoots the moon, or the others pay for it, or the shooter subtracts it.
        moons = (1, len(self.sides) - 1, -1)
        possible = [times * self.moon_points - self.rules["jack_points"] for times in moons]
        scored = super().score_points_only(deal, board)
        return DealScore(scored.lines, board, unless_among(possible, deal) or scored.warnings)

    def usual_points(self, deal: Deal, board: Board[None]) -> list[int]:
        queen, jack = self.rules["queen_points"], self.rules["jack_points"]
        taken = [-self.moon_points, *range(SUIT + 1), *range(queen, self.moon_points + 1)]
        return sorted({points - off for points in taken for off in (0, jack)})

    # Showing the game

    def example(self) -> Example:
        few = ("2H", "7H", "10H", "KH")
        taken: list[list[Taken]] = [[] for _ in self.sides]
        taken[0] = [counted(_HEARTS, len(few), each(1), cards=few), Taken(self.queen)]
        taken[1] = [counted(_HEARTS, SUIT - len(few), each(1))]
        if self.rules["jack_points"]:
            taken[2] = [Taken(self.jack)]
        return Example(taken)

    def simulated_deal(self, entry: Entry, board: Board[None], chance: Random) -> Deal:
        hearts = simulated_shares(SUIT, self.sides, chance)
        tallies: list[dict[str, object]] = [{_HEARTS.key: count} for count in hearts]
        chance.choice(tallies)[self.queen.key] = True
        if self.rules["jack_points"]:
            chance.choice(tallies)[self.jack.key] = True
        return {"tallies": tallies}

    @property
    def display(self) -> Display:
        return HeartsDisplay(self)


class HeartsDisplay(Display):
    scoring: Hearts

    def tally_hints(self, deal: Deal) -> dict[int, Text]:
        shooters = (side for side in self.scoring.sides if self.scoring.shot_the_moon(deal, side))
        return dict.fromkeys(shooters, Text("Shot the moon!"))


_SIDES = range(3, 7)

HEARTS = Game(
    "hearts",
    Text("Hearts"),
    (Preset("standard", Text("Standard"), Hearts, _SIDES),),
    lineups_for(_SIDES),
    asked_at_start={"target": (50, 100)},
    usual_lineup=Lineup(4),
    largest_team=1,
    records=(Record(Text("Most moons shot"), measure=Hearts.shot_the_moon, span=Span.CAREER),),
    also_called=("Black Lady", "Svarta Maria", "Spardame"),
)
