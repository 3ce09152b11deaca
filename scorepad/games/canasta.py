"""Canasta for two, three, four and six."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from scorepad.core.problems import Problem
from scorepad.core.text import Plural, Text, Who
from scorepad.engine.deal import Board, Deal
from scorepad.engine.display import Display
from scorepad.engine.example import Example, Taken, counted, piled
from scorepad.engine.fields import Count, Field, Holders, Mark, Supply
from scorepad.engine.form.entries import Entry
from scorepad.engine.game import BEST_DEAL, Game, Lineup, Preset
from scorepad.engine.lines import award, award_each, each, worth
from scorepad.engine.piles import CardClass, Pile, overcounted
from scorepad.engine.rules import DEAL_LIMIT, MATCH_TIE, TARGET, Choice, Number, Rules
from scorepad.engine.scoring import DealScore, Scoring
from scorepad.engine.sums import in_fives

_CARDS_PER_DECK = (
    CardClass("joker", Text("Jokers"), "Joker", 50, 2),
    CardClass("ace_or_two", Text("Aces and twos"), "A 2", 20, 8),
    CardClass("high", Text("8 to king"), "8–K", 10, 24),
    CardClass("low", Text("4 to 7, black threes"), "4–7 ♠3", 5, 18),
)
# Seven fives; and six fives with a two.
_CHEAPEST_NATURAL, _CHEAPEST_MIXED = 35, 50
_RED_THREES_DOUBLE_FROM = {2: 4, 3: 5}  # By the number of decks.
_CANASTA = 7  # Cards.
_TWOS_PER_DECK, _JOKERS_PER_DECK = 4, 2
_TWO_POINTS, _JOKER_POINTS = 20, 50
_LATER_MINIMUMS = ("second_minimum", "third_minimum")
_MANY_CANASTAS_PER_DECK = 3  # One side seldom makes more.

_KINGS = ["KS", "KH", "KC", "KD", "KS", "KH", "KC"]
_FIVES = ["5S", "5H", "5C", "5D", "5S", "5H", "5C"]
_NINES = ["9H", "9S", "9D", "9C", "9H", "2C", "joker"]
_WILD_CARDS = ["2S", "2D", "2H", "2C", "2S", "2D", "joker"]
_SMALL_MELD = ["6C", "6D", "6S"]
_PARTNERS_HAND = ["JD", "4C"]
# The other sides' melds and hands. The first of them has a red three, and no canasta.
_OTHERS = (
    (["AS", "AH", "AC", "QD", "QS", "QH", "QC"], ["2H", "10S", "8D", "7C", "4H"]),
    (["10H", "10C", "joker", "7D", "7S", "7H"], ["AD", "JS", "8C", "4S"]),
)
_CLASS_OF_RANK = {
    **dict.fromkeys(("A", "2"), "ace_or_two"),
    **dict.fromkeys(("8", "9", "10", "J", "Q", "K"), "high"),
    **dict.fromkeys(("4", "5", "6", "7"), "low"),
}


class Canasta(Scoring[None]):
    RULES = (
        replace(TARGET, default=5000),
        DEAL_LIMIT,
        MATCH_TIE,
        Number(
            "natural_canasta_points",
            500,
            Text("Natural canasta"),
            Text("The bonus for a canasta with no wild card."),
        ),
        Number(
            "mixed_canasta_points",
            300,
            Text("Mixed canasta"),
            Text("The bonus for a canasta with wild cards."),
        ),
        Number(
            "wild_canasta_points",
            0,
            Text("Canasta of wild cards"),
            Text("The bonus for seven jokers and twos. Try 1,000, or leave it at 0 to go without."),
        ),
        Number("going_out_points", 100, Text("Going out"), Text("The bonus for going out.")),
        Number(
            "concealed_points",
            200,
            Text("Going out concealed"),
            Text("The whole bonus for laying down a hand in one turn, with no earlier meld."),
        ),
        Number("red_three_points", 100, Text("Red threes"), Text("Points for each red three.")),
        Choice(
            "red_threes_need",
            "meld",
            Text("Red threes need"),
            Text("They count against a side that lacks this."),
            {"meld": Text("A meld"), "canasta": Text("A canasta")},
            needs="red_three_points",
        ),
        Number(
            "canastas_to_go_out",
            1,
            Text("Canastas to go out"),
            Text("How many canastas a side needs before it may go out."),
            most=20,
        ),
        Number(
            "minimum_below_zero",
            15,
            Text("Opening minimum below 0"),
            Text("What the first melds must reach for a side whose total is below 0."),
        ),
        Number(
            "first_minimum",
            50,
            Text("First opening minimum"),
            Text("What the first melds must reach from a total of 0."),
        ),
        Number(
            "second_minimum_from",
            1500,
            Text("Second opening minimum from"),
            Text("The total from which it applies. Leave it empty for never."),
            least=1,
            optional=True,
        ),
        Number(
            "second_minimum",
            90,
            Text("Second opening minimum"),
            Text("What the first melds must reach from that total."),
            needs="second_minimum_from",
        ),
        Number(
            "third_minimum_from",
            3000,
            Text("Third opening minimum from"),
            Text("The total from which it applies. Leave it empty for never."),
            least=1,
            optional=True,
        ),
        Number(
            "third_minimum",
            120,
            Text("Third opening minimum"),
            Text("What the first melds must reach from that total."),
            needs="third_minimum_from",
        ),
        Number(
            "minimum_150_from",
            None,
            Text("Opening needs 150 from"),
            Text("From this total the first melds must reach 150. Leave it empty for never."),
            least=1,
            optional=True,
        ),
        Number(
            "decks", 2, Text("Decks"), Text("Two or three, each with two jokers."), least=2, most=3
        ),
    )
    OFTEN_CHANGED = ("target", "canastas_to_go_out", "red_threes_need", "wild_canasta_points")
    counts_apart = True

    def __init__(self, rules: Rules, sides: int) -> None:
        super().__init__(rules, sides)
        classes = tuple(c._replace(in_pack=c.in_pack * rules["decks"]) for c in _CARDS_PER_DECK)
        self.natural = Count(
            "natural_canastas", Text("Natural"), each(rules["natural_canasta_points"])
        )
        self.mixed = Count("mixed_canastas", Text("Mixed"), each(rules["mixed_canasta_points"]))
        self.wild = Count("wild_canastas", Text("Wild"), each(rules["wild_canasta_points"]))
        self.red_threes = Supply(
            "red_threes",
            Text("Red threes"),
            each(rules["red_three_points"]),
            what=Text("The red threes"),
            total=2 * rules["decks"],
            partial=True,
        )
        self.melded = Pile("melded", Text("Melded"), Text("canastas too"), classes=classes)
        self.in_hand = Pile("in_hand", Text("In hand"), Text("subtracted"), classes=classes)
        self.went_out = Mark(
            "went_out",
            Text("Went out"),
            worth(rules["going_out_points"]),
            holders=Holders.ONE_OR_NONE,
            if_misplaced=Problem("two_went_out", Text("Only one side can go out.")),
        )
        self.concealed = Mark(
            "concealed",
            Text("Concealed"),
            Text("%(total)s in all", total=rules["concealed_points"]),
            goes_with=self.went_out,
            if_misplaced=Problem(
                "concealed_but_not_out",
                Text("Only the side that went out can have gone out concealed."),
            ),
        )

    @property
    def items(self) -> tuple[Field, ...]:
        canastas, piles = (self.natural, self.mixed, self.wild), (self.melded, self.in_hand)
        return (*canastas, self.red_threes, *piles, self.went_out, self.concealed)

    def idle_rules(self) -> Iterator[str]:
        yield from super().idle_rules()
        starts = [start for start, _ in self.opening_steps]
        end = self.target if self.rules["match_tie"] == "shared" else None
        for key in ("second_minimum_from", "third_minimum_from", "minimum_150_from"):
            start = self.rules[key]
            if start and (start not in starts or (end and start >= end)):
                yield key

    def rule_conflicts(self) -> Iterator[Problem]:
        second, third = self.rules["second_minimum_from"], self.rules["third_minimum_from"]
        if second and third and third <= second:
            text = Text(
                "Use a total above %(total)s, where the second minimum starts.", total=second
            )
            yield Problem("nonsense", text, "third_minimum_from")

    def item_entries(self) -> Iterator[Entry]:
        has_wild = self.rules["wild_canasta_points"]
        asked = tuple(field for field in self.items if has_wild or field is not self.wild)
        yield Entry("cards", Text("Cards"), asked)

    def example(self) -> Example:
        return canasta_example(self, has_partners=True)

    def check(self, deal: Deal) -> Iterator[Problem]:
        yield from super().check(deal)
        yield from self._check_going_out(deal)
        yield from self._check_wild_cards(deal)
        yield from self._check_piles(deal)

    def _wild_canastas(self, deal: Deal) -> list[int]:
        """Each side's canastas of wild cards. They are ignored if the rules give no bonus."""
        return [made if self.rules["wild_canasta_points"] else 0 for made in self.wild.column(deal)]

    def _canastas(self, deal: Deal, side: int) -> int:
        kinds = (self.natural.column(deal), self.mixed.column(deal), self._wild_canastas(deal))
        return sum(made[side] for made in kinds)

    def _check_going_out(self, deal: Deal) -> Iterator[Problem]:
        needed = self.rules["canastas_to_go_out"]
        for side in self.went_out.marked(deal):
            if self._canastas(deal, side) < needed:
                text = Plural(
                    "Going out takes %(num)s canasta.", "Going out takes %(num)s canastas.", needed
                )
                yield Problem("too_few_canastas", text, self.went_out.key, side)

    @property
    def _wild_cards(self) -> int:
        return int((_TWOS_PER_DECK + _JOKERS_PER_DECK) * self.rules["decks"])

    def _check_wild_cards(self, deal: Deal) -> Iterator[Problem]:
        """Refuses more wild cards than the pack has. A mixed canasta takes at least one."""
        wild = sum(self._wild_canastas(deal))
        needed = _CANASTA * wild + sum(self.mixed.column(deal))
        if wild and needed > self._wild_cards:
            text = Text(
                "These canastas need %(needed)s wild cards, but the pack has %(total)s.",
                needed=needed,
                total=self._wild_cards,
            )
            yield Problem("too_many_wild_cards", text, self.wild.key)

    def _cheapest_wild(self, canastas: int) -> int:
        """The least that the cards in so many canastas of wild cards are worth."""
        cards = _CANASTA * canastas
        twos: int = min(cards, _TWOS_PER_DECK * self.rules["decks"])
        return twos * _TWO_POINTS + (cards - twos) * _JOKER_POINTS

    def _check_piles(self, deal: Deal) -> Iterator[Problem]:
        piles = (self.melded, self.in_hand)
        yield from overcounted(deal, piles)
        for pile in piles:
            yield from pile.check_fives(deal)
        natural, mixed = self.natural.column(deal), self.mixed.column(deal)
        for side, melded in enumerate(self.melded.points(deal)):
            least = _CHEAPEST_NATURAL * natural[side] + _CHEAPEST_MIXED * mixed[side]
            least += self._cheapest_wild(self._wild_canastas(deal)[side])
            if melded < least:
                text = Text(
                    "The cards in the canastas alone are worth at least %(least)s. Count them in.",
                    least=least,
                )
                yield Problem("melded_too_low", text, self.melded.key, side)
        if (found := sum(sum(pile.points(deal)) for pile in piles)) > self.melded.pack_points:
            text = Text(
                "The piles add up to %(found)s, but the pack is worth %(total)s. "
                "Count the cards only, without bonuses.",
                found=found,
                total=self.melded.pack_points,
            )
            largest = max(piles, key=lambda pile: max(pile.points(deal)))
            yield Problem("piles_too_high", text, largest.key)

    def score(self, deal: Deal, board: Board[None]) -> DealScore[None]:
        lines = self.no_lines()
        melded, concealed = self.melded.points(deal), self.concealed.marked(deal)
        award_each(lines, self.natural, deal, self.rules["natural_canasta_points"])
        award_each(lines, self.mixed, deal, self.rules["mixed_canasta_points"])
        award_each(lines, self.wild, deal, self.rules["wild_canasta_points"])
        award(lines, self.red_threes, [self._red_threes(deal, s, melded[s]) for s in self.sides])
        award(lines, self.melded, melded)
        award(lines, self.in_hand, [-points for points in self.in_hand.points(deal)])
        if concealed:
            award_each(lines, self.concealed, deal, self.rules["concealed_points"])
        else:
            award_each(lines, self.went_out, deal, self.rules["going_out_points"])
        warnings = []
        for side in self.sides:
            minimum = self.opening_minimum(board.totals[side])
            if 0 < melded[side] < minimum and side not in concealed:
                text = Text(
                    "%(who)s melded %(melded)s, but needed %(minimum)s to open.",
                    who=Who(side),
                    melded=melded[side],
                    minimum=minimum,
                )
                warnings.append(Problem("below_opening_minimum", text, self.melded.key, side))
        return DealScore(lines, board, warnings)

    def usual_points(self, deal: Deal, board: Board[None]) -> range:
        canastas = [self.rules["natural_canasta_points"], self.rules["mixed_canasta_points"]]
        going_out = [self.rules["going_out_points"], self.rules["concealed_points"]]
        red_three = self.rules["red_three_points"]
        cards = self.melded.pack_points + 2 * self.red_threes.total * red_three
        bonuses = _MANY_CANASTAS_PER_DECK * self.rules["decks"] * max(canastas) + max(going_out)
        wild = self.rules["wild_canasta_points"]
        bonuses += self._wild_cards // _CANASTA * wild
        return in_fives(-cards, cards + bonuses, [*canastas, wild, *going_out, red_three])

    def _red_threes(self, deal: Deal, side: int, melded: int) -> int:
        held = self.red_threes.column(deal)[side]
        doubled = held >= _RED_THREES_DOUBLE_FROM[self.rules["decks"]]
        points: int = held * self.rules["red_three_points"] * (2 if doubled else 1)
        earned = (
            self._canastas(deal, side) if self.rules["red_threes_need"] == "canasta" else melded
        )
        return points if earned else -points

    @property
    def opening_steps(self) -> list[tuple[int, int]]:
        """Each total from which a new opening minimum applies, and that minimum, in order.

        A later step replaces any earlier one that starts at the same total or higher.
        """
        rules = self.rules
        steps = [(0, rules["first_minimum"])]
        later = [(rules[f"{key}_from"], rules[key]) for key in _LATER_MINIMUMS]
        for start, minimum in (*later, (rules["minimum_150_from"], 150)):
            if start is not None:
                steps = [*(step for step in steps if step[0] < start), (start, minimum)]
        return steps

    def opening_minimum(self, total: int) -> int:
        reached = [minimum for start, minimum in self.opening_steps if total >= start]
        return reached[-1] if reached else int(self.rules["minimum_below_zero"])

    @property
    def display(self) -> Display:
        return CanastaDisplay(self)


class CanastaDisplay(Display):
    scoring: Canasta

    def side_hint(self, board: Board[None], side: int) -> Text | None:
        return Text(
            "Opens with %(minimum)s", minimum=self.scoring.opening_minimum(board.totals[side])
        )

    def about_next_deal(self, board: Board[None], begun: Deal | None) -> dict[str, object]:
        return {"opening_minimums": [self.scoring.opening_minimum(total) for total in board.totals]}


class CanastaAlone(Canasta):
    """With no partner, nobody on the side that goes out can be left holding cards."""

    def example(self) -> Example:
        return canasta_example(self, has_partners=False)

    def score(self, deal: Deal, board: Board[None]) -> DealScore[None]:
        lines, after, warnings = super().score(deal, board)
        for side in self.went_out.marked(deal):
            if points := self.in_hand.points(deal)[side]:
                text = Text(
                    "%(who)s went out, but has %(points)s in hand.", who=Who(side), points=points
                )
                warnings = [*warnings, Problem("out_with_cards", text, self.in_hand.key, side)]
        return DealScore(lines, after, warnings)


_TWO, _THREE = range(2, 3), range(3, 4)
_TWO_CANASTAS = {"canastas_to_go_out": 2}
_FOR_SIX = {**_TWO_CANASTAS, "decks": 3}

CANASTA = Game(
    "canasta",
    Text("Canasta"),
    (
        Preset("classic", Text("Classic"), Canasta, _TWO),
        Preset("two_players", Text("Two players"), CanastaAlone, _TWO, _TWO_CANASTAS),
        Preset("three_players", Text("Three players"), CanastaAlone, _THREE, _TWO_CANASTAS),
        Preset("three_pairs", Text("Three pairs"), Canasta, _THREE, {**_FOR_SIX, "target": 7500}),
        Preset(
            "two_trios",
            Text("Two teams of three"),
            Canasta,
            _TWO,
            {**_FOR_SIX, "target": 10000, "minimum_150_from": 7000},
        ),
    ),
    (
        Lineup(2, 1, "two_players"),
        Lineup(3, 1, "three_players"),
        Lineup(2, 2, "classic"),
        Lineup(3, 2, "three_pairs"),
        Lineup(2, 3, "two_trios"),
    ),
    asked_at_start={"target": (5000, 7500, 10000)},
    usual_lineup=Lineup(2, 2),
    records=(BEST_DEAL,),
)


def canasta_example(scoring: "Canasta", has_partners: bool) -> Example:
    taken = [list(_side_with_canastas(scoring, has_partners))]
    for melds, hand in _OTHERS[: len(scoring.sides) - 1]:
        taken.append([_pile(scoring.melded, melds), _pile(scoring.in_hand, hand)])
    taken[1][:0] = _red_threes(scoring, ["3H"])
    return Example(taken)


def _side_with_canastas(scoring: "Canasta", has_partners: bool) -> Iterator[Taken]:
    """The example's leading side. It goes out, unless that needs more canastas than it has."""
    rules = scoring.rules
    naturals = [_KINGS, _FIVES] if rules["canastas_to_go_out"] > 2 else [_KINGS]
    wild = _WILD_CARDS if rules["wild_canasta_points"] else []
    goes_out = len(naturals) + (2 if wild else 1) >= rules["canastas_to_go_out"]
    natural = [card for canasta in naturals for card in canasta]
    pure = replace(scoring.natural, label=Text("Natural canasta"))
    mixed = replace(scoring.mixed, label=Text("Mixed canasta"))
    yield counted(pure, len(naturals), each(rules["natural_canasta_points"]), cards=natural)
    yield counted(mixed, 1, each(rules["mixed_canasta_points"]), cards=_NINES)
    if wild:
        of_wild_cards = replace(scoring.wild, label=Text("Canasta of wild cards"))
        yield counted(of_wild_cards, 1, each(rules["wild_canasta_points"]), cards=wild)
    yield from _red_threes(scoring, ["3D", "3H"])
    yield _pile(scoring.melded, [*natural, *_NINES, *wild, *_SMALL_MELD])
    if has_partners or not goes_out:
        yield _pile(scoring.in_hand, _PARTNERS_HAND)
    if goes_out:
        yield Taken(scoring.went_out)


def _red_threes(scoring: "Canasta", cards: Sequence[str]) -> list[Taken]:
    points = scoring.rules["red_three_points"]
    return [counted(scoring.red_threes, len(cards), each(points), cards=cards)] if points else []


def _pile(pile: Pile, cards: Sequence[str]) -> Taken:
    classes = (card if card == "joker" else _CLASS_OF_RANK[card[:-1]] for card in cards)
    return piled(pile, dict(Counter(classes)), cards)
