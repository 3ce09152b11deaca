"""Plump and Bondebridge: bid your tricks, and score only by taking exactly that many."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from scorepad.core.problems import Problem
from scorepad.core.text import Plural, Text
from scorepad.engine.deal import OPEN, Board, Deal, is_open
from scorepad.engine.display import Display, SheetHint
from scorepad.engine.example import Example, Taken, counted
from scorepad.engine.fields import Count, is_points_only, share_out
from scorepad.engine.form.entries import POINTS_ONLY, Entry, Saves, on_number_pad
from scorepad.engine.game import Game, Lineup, Preset, Record, Span, lineups_for
from scorepad.engine.lines import Line
from scorepad.engine.rules import Agreement, Choice, Number, Rules, Switch
from scorepad.engine.scoring import DealScore, Scoring
from scorepad.games.tricks import (
    PACK,
    TRICKS,
    bid_above,
    bid_and_taken,
    miscounted,
    none_while_open,
)

_SIDES = range(2, 9)

PLUMP_RULES = (
    Number(
        "most_cards",
        10,
        Text("Largest hand"),
        Text("The most cards each in a deal, if the pack has enough."),
        least=1,
    ),
    Choice(
        "order",
        "down_up",
        Text("Order of the deals"),
        Text("How the number of cards changes from deal to deal."),
        {
            "down_up": Text("Down to one card, and up again"),
            "up_down": Text("Up from one card, and down again"),
            "down": Text("Down to one card"),
            "up": Text("Up from one card"),
        },
    ),
    Number(
        "pack_size",
        PACK,
        Text("Cards in the pack"),
        Text("No hand can be larger than an equal share of them."),
        least=_SIDES[-1],
        most=120,
    ),
    Number(
        "exact_points",
        10,
        Text("Bid met"),
        Text("Points for taking exactly as many tricks as you bid."),
    ),
    Number(
        "points_per_trick",
        1,
        Text("Each trick of a bid that is met"),
        Text("Added to the points for meeting the bid."),
    ),
    Switch(
        "squared",
        False,
        Text("Tricks are squared"),
        Text("In a bid that is met, 3 tricks count as 9."),
        needs="points_per_trick",
    ),
    Number(
        "zero_points",
        5,
        Text("A bid of 0 that is met"),
        Text("Points for it, in place of those for other bids."),
    ),
    Number(
        "miss_penalty",
        0,
        Text("Penalty for a miss"),
        Text("Taken off for each trick over or under the bid."),
    ),
    Switch(
        "tricks_score_on_miss",
        False,
        Text("Tricks score on a miss"),
        Text("A miss still gives 1 point for each trick taken."),
    ),
    Switch(
        "bids_may_add_up",
        False,
        Text("The bids may add up"),
        Text("The bids may add up to the number of cards, so that everyone can meet theirs."),
    ),
    Agreement(
        "bids_at_once",
        False,
        Text("All bid at once"),
        Text("Everyone shows their bid at the same time, with their fingers."),
        Text("You bid in turn, starting after the dealer."),
    ),
    Agreement(
        "trumps",
        False,
        Text("Trumps"),
        Text("There are trumps."),
        Text("There are no trumps."),
    ),
    Agreement(
        "trumps_in_turn",
        False,
        Text("The suits are trumps in turn"),
        Text("The suits are trumps in turn: spades, hearts, diamonds, clubs."),
        Text("A card is turned up after the deal, and its suit is trumps."),
        needs="trumps",
    ),
)

BONDEBRIDGE = {"order": "up_down", "zero_points": 10, "bids_at_once": True, "trumps": True}

_BID = Count("bid", Text("Bids"))
_TRUMPS_IN_TURN = "♠♥♦♣"

Bids = Sequence[int] | None  # The game's state: the bids of the open deal, if there is one.


def programme(order: str, largest: int, players: int) -> list[int]:
    """How many cards each player gets in each deal of the match."""
    up = list(range(2, largest + 1))
    down = up[::-1]
    if order == "up":
        return [1, *up]
    if order == "up_down":
        return [1, *up, *down, 1]
    return down + [1] * players + (up if order == "down_up" else [])


def _cards(count: int) -> Text:
    return Plural("%(num)s card", "%(num)s cards", count)


class Plump(Scoring[Bids]):
    RULES = PLUMP_RULES
    OFTEN_CHANGED = ("most_cards", "order", "zero_points", "bids_may_add_up", "trumps")
    DEAL_FIELDS = (OPEN,)
    items = (_BID, TRICKS)

    def __init__(self, rules: Rules, sides: int) -> None:
        super().__init__(rules, sides)
        self.most_possible = rules["pack_size"] // sides
        self.largest = min(rules["most_cards"], self.most_possible)
        self.programme = programme(rules["order"], self.largest, sides)

    @property
    def deal_limit(self) -> int:
        return len(self.programme)

    def cards(self, board: Board[Bids]) -> int:
        return self.programme[min(board.played, len(self.programme) - 1)]

    def idle_rules(self) -> Iterator[str]:
        if self.largest == self.most_possible:
            yield "most_cards"

    def rule_conflicts(self) -> Iterator[Problem]:
        if not any(self.rules[key] for key in ("exact_points", "points_per_trick", "miss_penalty")):
            text = Text("Give points for a bid that is met, or a penalty for a miss.")
            yield Problem("nothing_scores", text, "exact_points")

    def item_entries(self) -> Iterator[Entry]:
        return self._entries(self.largest)

    def entries_for(self, board: Board[Bids], begun: Deal | None) -> tuple[Entry, ...]:
        bids, tricks, *corrections = self._entries(self.cards(board), begun)
        return tricks if begun else bids, *corrections, POINTS_ONLY

    def _entries(self, cards: int, begun: Deal | None = None) -> Iterator[Entry]:
        avoid = None if self.rules["bids_may_add_up"] else cards
        beside = [Text("Bid %(bid)s", bid=bid) for bid in _BID.column(begun)] if begun else None
        in_turn = not self.rules["bids_at_once"]
        bids = on_number_pad(
            replace(_BID, hint=_cards(cards)), cards, avoid=avoid, after_dealer=in_turn
        )
        tricks = on_number_pad(
            replace(TRICKS, hint=_cards(cards)), cards, total=cards, beside=beside
        )
        stays_open = {OPEN.key: True}
        yield Entry("bids", _BID.label, (bids,), stays_open, Saves.STEP, Text("Save the bids"))
        yield Entry("tricks", TRICKS.label, (tricks,), saves=Saves.STEP)
        yield Entry("whole", Text("Bids and tricks"), (bids, tricks), saves=Saves.CORRECTION)
        yield Entry("begun", Text("Only the bids"), (bids,), stays_open, Saves.CORRECTION)

    def check(self, deal: Deal) -> Iterator[Problem]:
        tricks = self.most_possible if is_open(deal) else sum(TRICKS.column(deal))
        if is_open(deal):
            yield from none_while_open(deal)
        elif not tricks:
            yield Problem("no_tricks", Text("Enter the tricks that each side took."), TRICKS.key)
            return
        elif tricks > self.most_possible:
            text = Text(
                "The tricks add up to %(found)s, but the pack gives at most %(most)s.",
                found=tricks,
                most=self.most_possible,
            )
            yield Problem("too_many_tricks", text, TRICKS.key)
        bids = _BID.column(deal)
        if tricks < max(bids) <= self.most_possible:  # More likely the tricks are wrong.
            text = Text(
                "The tricks add up to %(found)s, but someone bid %(bid)s. Count them again.",
                found=tricks,
                bid=max(bids),
            )
            yield Problem("bid_too_high", text, TRICKS.key)
        for side, bid in enumerate(bids):
            if bid > max(tricks, self.most_possible):
                yield Problem("bid_too_high", bid_above(tricks), _BID.key, side)

    def score(self, deal: Deal, board: Board[Bids]) -> DealScore[Bids]:
        bids, tricks, cards = _BID.column(deal), TRICKS.column(deal), self.cards(board)
        warnings = []
        if sum(bids) == cards and not self.rules["bids_may_add_up"]:
            text = Text("The bids may not add up to the number of cards, %(cards)s.", cards=cards)
            warnings.append(Problem("bids_add_up", text, _BID.key))
        if is_open(deal):
            return DealScore(self.no_lines(), board._replace(state=bids), warnings)
        if sum(tricks) != cards:
            warnings.append(Problem("other_cards", miscounted(sum(tricks), cards), TRICKS.key))
        lines = [
            [line for line in self._lines(bid, taken) if line.points]
            for bid, taken in zip(bids, tricks, strict=True)
        ]
        return DealScore(lines, board._replace(state=None), warnings)

    def points(self, bid: int, taken: int) -> int:
        return sum(line.points for line in self._lines(bid, taken))

    def _lines(self, bid: int, taken: int) -> Iterator[Line]:
        rules = self.rules
        if bid != taken:
            yield Line(_BID.key, Text("Bid missed"), -rules["miss_penalty"] * abs(bid - taken))
            yield Line(TRICKS.key, TRICKS.label, taken if rules["tricks_score_on_miss"] else 0)
            return
        yield Line(_BID.key, Text("Bid met"), rules["exact_points" if bid else "zero_points"])
        units = taken * taken if rules["squared"] else taken
        yield Line(TRICKS.key, TRICKS.label, rules["points_per_trick"] * units)

    def score_points_only(self, deal: Deal, board: Board[Bids]) -> DealScore[Bids]:
        return super().score_points_only(deal, board._replace(state=None))

    def usual_points(self, deal: Deal, board: Board[Bids]) -> list[int]:
        counts = range(self.cards(board) + 1)
        return sorted({self.points(bid, taken) for bid in counts for taken in counts})

    def bid_met(self, deal: Deal, side: int) -> bool:
        return bool(_BID.column(deal)[side] == TRICKS.column(deal)[side])

    def plumped(self, deal: Deal, side: int) -> bool:
        return not self.bid_met(deal, side)

    def example(self) -> Example:
        cards = self.programme[0]
        tricks = [cards - cards // 3, cards // 3] + [0] * len(self.sides[2:])
        bids = [tricks[0], tricks[1] + 1, *tricks[2:]]
        taken = []
        for bid, count in zip(bids, tricks, strict=True):
            outcome = Text("Bid met") if bid == count else Text("Bid missed")
            label = Text("Bid %(bid)s", bid=bid)
            taken.append([Taken(_BID, bid, hints=[outcome], label=label), counted(TRICKS, count)])
        return Example(taken)

    def simulated_deal(self, entry: Entry, board: Board[Bids], chance: Random) -> Deal:
        cards = self.cards(board)
        shares = share_out(cards, self.sides, chance)
        tallies = []
        for side in self.sides:
            bid = shares[side] + chance.choice((-1, 0, 0, 1))
            tallies.append({_BID.key: min(max(bid, 0), cards), TRICKS.key: shares[side]})
        return {"tallies": tallies}

    @property
    def display(self) -> Display:
        return PlumpDisplay(self)


class PlumpDisplay(Display):
    scoring: Plump

    def about_next_deal(self, board: Board[Bids], begun: Deal | None) -> dict[str, object]:
        return {"cards": self.scoring.cards(board)}

    def deal_name(self, board: Board[Bids], deal: Deal | None) -> Text:
        cards = _cards(self.scoring.cards(board))
        if not (self.scoring.rules["trumps"] and self.scoring.rules["trumps_in_turn"]):
            return cards
        suit = _TRUMPS_IN_TURN[board.played % len(_TRUMPS_IN_TURN)]
        return Text("%(cards)s, %(suit)s trumps", cards=cards, suit=suit)

    def side_hint(self, board: Board[Bids], side: int) -> Text:
        return Text("Bid %(bid)s", bid=board.state[side]) if board.state else Text("No bid yet")

    def deal_hint(self, deal: Deal, board: Board[Bids]) -> Text | None:
        text = Text(
            "%(bids)s bid, of %(cards)s",
            bids=sum(_BID.column(deal)),
            cards=self.scoring.cards(board),
        )
        return text if is_open(deal) else None

    def tally_hints(self, deal: Deal) -> dict[int, Text]:
        return {side: hint.spoken for side, hint in self.sheet_hints(deal).items()}

    def sheet_hints(self, deal: Deal) -> dict[int, SheetHint]:
        if is_points_only(deal):
            return {}
        hints = {}
        for side, (bid, taken) in enumerate(
            zip(_BID.column(deal), TRICKS.column(deal), strict=True)
        ):
            if is_open(deal):
                hints[side] = SheetHint(str(bid), Text("Bid %(bid)s", bid=bid))
            else:
                hints[side] = SheetHint(str(bid), bid_and_taken(bid, taken), blot=bid != taken)
        return hints


MOST_BIDS_MET = Record(Text("Most bids made in a match"), measure=Plump.bid_met, span=Span.MATCH)
BEST_TOTAL = Record(Text("Best total"), span=Span.MATCH)

PLUMP = Game(
    "plump",
    Text("Plump"),
    (
        Preset("plump", Text("Swedish Plump"), Plump, _SIDES),
        Preset("bondebridge", Text("Norwegian Bondebridge"), Plump, _SIDES, BONDEBRIDGE),
    ),
    lineups_for(_SIDES),
    asked_at_start={"most_cards": (5, 7, 10, 13)},
    usual_lineup=Lineup(4),
    largest_team=1,
    records=(
        MOST_BIDS_MET,
        Record(Text("Most plumps in a match"), measure=Plump.plumped, span=Span.MATCH),
        BEST_TOTAL,
    ),
    preset_by_language={"nb": "bondebridge", "sv": "plump"},
    also_called=("Oh Hell", "Up and Down the River"),
)
