"""Chicago's house rules, and what a deal holds under them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields import Holders, Mark, OneOf
from scorepad.engine.form.questions import Offer, Question, SideAndValue
from scorepad.engine.rules import DEAL_LIMIT, MATCH_TIE, TARGET, Agreement, Number, Rules, Switch

_FOR_THE_BEST_HAND = Text("Points when this is the best hand.")


class Hand(NamedTuple):
    label: Text
    points: int
    cards: tuple[str, ...]  # An example. No two hands share a card.


HANDS = {
    "pair": Hand(Text("Pair"), 1, ("AH", "AC")),
    "two_pairs": Hand(Text("Two pairs"), 2, ("JH", "JC", "4S", "4H")),
    "three_of_a_kind": Hand(Text("Three of a kind"), 3, ("QH", "QD", "QC")),
    "straight": Hand(Text("Straight"), 4, ("6C", "7D", "8S", "9C", "10H")),
    "flush": Hand(Text("Flush"), 5, ("3D", "6D", "9D", "JD", "AD")),
    "full_house": Hand(Text("Full house"), 6, ("KH", "KD", "KC", "3S", "3H")),
    "four_of_a_kind": Hand(Text("Four of a kind"), 7, ("2S", "2H", "2D", "2C")),
    "straight_flush": Hand(Text("Straight flush"), 8, ("5H", "6H", "7H", "8H", "9H")),
    "royal_flush": Hand(Text("Royal flush"), 52, ("10S", "JS", "QS", "KS", "AS")),
}


@dataclass(frozen=True, eq=False, kw_only=True)
class Held(OneOf):
    """A choice that at most one side can have in a deal, such as the best hand."""

    odds: tuple[int, ...]  # The weight of each option in simulated deals.

    def check(self, deal: Deal) -> Iterator[Problem]:
        return Mark(self.key, self.label, holders=Holders.ONE_OR_NONE).check(deal)

    def question(self, name: str, sides: range) -> Question:
        offers = [Offer(key, label, {self.key: key}) for key, label in self.options.items()]
        return SideAndValue(self, name, sides, offers, optional=True)

    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        return {chance.choice(sides): chance.choices(list(self.options), self.odds)[0]}

    def wording(self, value: str) -> Text:
        return Text("%(what)s: %(count)s", what=self.label, count=self.options[value])


def _hand(key: str, label: Text) -> Held:
    options = {name: hand.label for name, hand in HANDS.items()}
    return Held(key, label, options=options, odds=(60, 40, 25, 12, 10, 8, 4, 2, 1))


FIRST_HAND = _hand("first_hand", Text("First hand"))
SECOND_HAND = _hand("second_hand", Text("Second hand"))
FINAL_HAND = _hand("final_hand", Text("Final hand"))

LAST_TRICK = Mark("last_trick", Text("Last trick"), holders=Holders.ONE_OR_NONE)
CALL = Held(
    "chicago",
    Text("Chicago"),
    options={"made": Text("Chicago made"), "failed": Text("Chicago failed")},
    odds=(2, 1),
)
RESETS = Mark("resets", Text("Others to 0"), holders=Holders.ONE_OR_NONE)
ENDINGS = (LAST_TRICK, CALL, RESETS)


def early_hands(rules: Rules) -> tuple[Held, ...]:
    """The hands that score before the tricks are played."""
    return (FIRST_HAND, SECOND_HAND) if rules["three_exchanges"] else (FIRST_HAND,)


def is_cut_short(deal: Deal) -> bool:
    """Whether the deal ends with no final hand: a Chicago failed, or the others were put at 0."""
    return "failed" in CALL.column(deal) or any(RESETS.column(deal))


RULES = (
    replace(TARGET, default=52),
    DEAL_LIMIT,
    replace(MATCH_TIE, default="shared"),
    *(Number(f"{key}_points", h.points, h.label, _FOR_THE_BEST_HAND) for key, h in HANDS.items()),
    Number("last_trick_points", 5, LAST_TRICK.label, Text("Points for taking the fifth trick.")),
    Number(
        "chicago_points",
        15,
        Text("Chicago"),
        Text("Won by calling all five tricks and taking them, and lost by failing."),
    ),
    Switch(
        "below_zero",
        False,
        Text("Totals can go below zero"),
        Text("Anyone may call Chicago, and a failed call costs its full price."),
    ),
    Switch(
        "chicago_to_win",
        False,
        Text("It takes a Chicago to win"),
        Text("Only those who have made a Chicago can reach the target."),
        needs=TARGET.key,
    ),
    Number(
        "exchange_limit",
        42,
        Text("No exchange from"),
        Text("Whoever begins a deal with this much may not exchange. Some play 46, or no limit."),
        least=1,
        optional=True,
    ),
    Agreement(
        "three_exchanges",
        True,
        Text("Three exchanges"),
        Text("Cards are exchanged three times, and the best hand scores after the first two."),
        Text("Cards are exchanged twice, and the best hand scores after the first time."),
    ),
)
