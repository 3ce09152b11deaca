"""What both forms of Thirty-one share: the hands at the end of a deal, as marks or as values."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from scorepad.core.problems import Problem
from scorepad.core.text import Text, Who
from scorepad.engine.deal import Board, Deal
from scorepad.engine.display import Display, SheetHint
from scorepad.engine.example import Example, Taken
from scorepad.engine.fields import Field, Holders, Mark
from scorepad.engine.form.entries import Entry
from scorepad.engine.form.questions import Question, Tallies, Ticks, Written
from scorepad.engine.rules import Agreement, Rules, Switch
from scorepad.engine.scoring import Scoring
from scorepad.games.thirty_one.hands import THREE_ACES, THREE_OF_A_KIND, Hand, Value, spelled

LOWEST = Mark("lowest", Text("Who had the lowest hand?"), holders=Holders.ONE_OR_MORE)
HIGHEST = Mark("highest", Text("Who had the highest hand?"), holders=Holders.ONE_OR_MORE)
THIRTY_ONE = Mark("thirty_one", Text("Who had 31 in one suit?"), holders=Holders.ONE_OR_MORE)
KNOCKED = Mark(
    "knocked",
    Text("Who knocked?"),
    holders=Holders.ONE_OR_NONE,
    if_misplaced=Problem("two_knocked", Text("Only one player can knock.")),
)

Pot = int  # The game's state: what has been paid in, and not yet won.

SHOWDOWN_RULES = (
    Switch(
        "three_of_a_kind",
        False,
        Text("Three of a kind"),
        Text("Three cards of the same rank are worth 30½."),
    ),
    Agreement(
        "put_straight_back",
        True,
        Text("Putting a card straight back"),
        Text("The card just picked up may be put straight back."),
        Text("The card just picked up may not be put straight back."),
    ),
    Agreement(
        "refill_stock",
        True,
        Text("Refilling the stock"),
        Text("An empty stock is refilled from the discards."),
        Text("An empty stock is not refilled."),
    ),
)


SOMEONE_HAD_31 = Entry("thirty_one", Text("Someone had 31"), (THIRTY_ONE,))

# The best hand knocks, and the second is the lowest.
_EXAMPLE_HANDS = (
    ["AH", "KH", "8H"],
    ["9C", "5C", "KD"],
    ["QS", "10S", "4D"],
    ["10D", "9D", "6D"],
    ["AC", "7C", "3H"],
    ["JS", "8S", "5S"],
    ["QH", "9H", "2C"],
    ["KC", "JC", "6C"],
)


class Showdown(Scoring[Pot]):
    scored_in_points = False

    def __init__(self, rules: Rules, sides: int) -> None:
        super().__init__(rules, sides)
        self.hand = Hand(
            "hand", Text("Hands"), Text("value or cards"), three_of_a_kind=rules["three_of_a_kind"]
        )

    @property
    def items(self) -> tuple[Field, ...]:
        return LOWEST, HIGHEST, THIRTY_ONE, self.hand, KNOCKED, LEFT

    def opening_board(self) -> Board[Pot]:
        return Board((0,) * len(self.sides), state=0)

    def hands_entry(self, *also: Field) -> Entry:
        return Entry("hands", Text("Enter hands"), (self.hand, *also))

    def example(self) -> Example:
        taken = [
            [Taken(self.hand, cards, cards, label=self.hand.described(cards))]
            for cards in _EXAMPLE_HANDS[: len(self.sides)]
        ]
        taken[0].append(Taken(KNOCKED, label=Text("Knocked")))
        return Example(taken)

    def hands(self, deal: Deal, among: Sequence[int]) -> dict[int, Value]:
        shown = self.hand.column(deal)
        return {side: self.hand.value(shown[side]) for side in among if shown[side]}

    def check(self, deal: Deal) -> Iterator[Problem]:
        yield from KNOCKED.check(deal)  # The other marks are left out where hands are entered.
        for side in sorted(set(LOWEST.marked(deal)) & set(THIRTY_ONE.marked(deal))):
            text = Text("Nobody can have both the lowest hand and 31.")
            yield Problem("lowest_and_thirty_one", text, LOWEST.key, side)
        if any(shown := self.hand.column(deal)):
            if any(mark.marked(deal) for mark in (LOWEST, HIGHEST, THIRTY_ONE)):
                text = Text("Either tap who it was or enter the hands, not both.")
                yield Problem("marks_and_hands", text, self.hand.key)
            yield from self._check_hands(shown)

    def _check_hands(self, shown: list[object]) -> Iterator[Problem]:
        if sum(map(bool, shown)) < 2:
            yield Problem("too_few_hands", Text("Enter at least two hands."), self.hand.key)
        for side, hand in enumerate(shown):
            if hand == THREE_OF_A_KIND and not self.rules["three_of_a_kind"]:
                text = Text("Three of a kind has no value of its own under these rules.")
                yield Problem("three_of_a_kind_is_off", text, self.hand.key, side)
        cards = Counter(card for hand in shown if isinstance(hand, list) for card in hand)
        aces = 3 * shown.count(THREE_ACES) + sum(card.startswith("A") for card in cards)
        if twice := [spelled(card) for card, times in cards.items() if times > 1]:
            text = Text(
                "The same card is there twice: %(cards)s. Look at the hands again.", cards=twice
            )
            yield Problem("card_twice", text, self.hand.key)
        elif aces > 4:
            text = Text("The hands hold %(found)s aces, but the pack has 4.", found=aces)
            yield Problem("card_twice", text, self.hand.key)

    def without_hands(self, deal: Deal, among: Sequence[int]) -> Iterator[Problem]:
        shown = self.hand.column(deal)
        if any(shown) and (missing := [side for side in among if not shown[side]]):
            text = Text("No hand is entered for %(who)s.", who=Who(*missing))
            yield Problem("hand_missing", text, self.hand.key)

    @property
    def display(self) -> Display:
        return ShowdownDisplay(self)


class ShowdownDisplay(Display):
    scoring: Showdown

    def tally_hints(self, deal: Deal) -> Mapping[int, Text]:
        shown = enumerate(self.scoring.hand.column(deal))
        return {side: self.scoring.hand.described(hand) for side, hand in shown if hand}

    def sheet_hints(self, deal: Deal) -> Mapping[int, SheetHint]:
        hands = self.scoring.hand.column(deal)
        hints = self.tally_hints(deal).items()
        return {side: SheetHint(self.scoring.hand.worth(hands[side]), said) for side, said in hints}

    def table_hint(self, board: Board[Pot]) -> Text | None:
        return Text("In the pot: %(pot)s", pot=board.state)

    def about_next_deal(self, board: Board[Pot], begun: Deal | None) -> dict[str, object]:
        return {"pot": board.state, "out": sorted(board.out)}


def is_only_leaving(tallies: Tallies) -> bool:
    return {key for tally in tallies for key, value in tally.items() if value} == {LEFT.key}


@dataclass(frozen=True, eq=False)
class Leavers(Ticks):
    """Asks who goes home: now if `required`, and otherwise after this deal.

    One form holds both questions, so `write` fills in only the one that matches the tallies.
    """

    @property
    def if_unanswered(self) -> Text | None:
        return Text("Tap who goes home.") if self.required else None

    def write(self, tallies: Tallies) -> Written:
        return super().write(tallies) if is_only_leaving(tallies) == self.required else ()


class Leaving(Mark):
    def question(self, name: str, sides: range) -> Question:
        on_its_own = self.holders.at_least_one
        return Leavers(self, f"{name}_now" if on_its_own else name, sides, required=on_its_own)


LEFT = Leaving("left", Text("Who goes home after this deal?"))
GOING_HOME = Entry(
    "home",
    Text("Going home"),
    (Leaving(LEFT.key, Text("Who goes home now?"), holders=Holders.ONE_OR_MORE),),
)
