"""A hand of three cards, entered as its value or as the cards."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from scorepad.core import values
from scorepad.core.text import Text
from scorepad.engine.fields import Field

SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
RANKS = {"A": 11, **{str(pips): pips for pips in range(2, 11)}, "J": 10, "Q": 10, "K": 10}
CARDS = frozenset(rank + suit for rank in RANKS for suit in SUITS)
THREE_ACES, THREE_OF_A_KIND = "three_aces", "three_of_a_kind"
BEST = 31


class Value(NamedTuple):
    points: float
    three_aces: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Hand(Field):
    kind = "hand"

    three_of_a_kind: bool

    @property
    def named(self) -> dict[str, Text]:
        """The hands that have a name instead of a sum, under the rules in force."""
        of_a_kind = {THREE_OF_A_KIND: Text("Three of a kind")} if self.three_of_a_kind else {}
        return {THREE_ACES: Text("Three aces"), **of_a_kind}

    def fault(self, value: object) -> Text | None:
        if isinstance(value, list):
            legal = len(value) == 3 and all(isinstance(c, str) and c in CARDS for c in value)
        else:
            legal = value in (THREE_ACES, THREE_OF_A_KIND) or not values.number_fault(
                value, 2, BEST
            )
        return None if legal else Text("A hand is a value from 2 to 31, or three cards.")

    def value(self, hand: Any) -> Value:
        if isinstance(hand, int):
            return Value(hand)
        ranks = {card[:-1] for card in hand} if isinstance(hand, list) else set()
        if hand == THREE_ACES or ranks == {"A"}:
            return Value(BEST, three_aces=True)
        if hand == THREE_OF_A_KIND or (len(ranks) == 1 and self.three_of_a_kind):
            return Value(30.5)
        return Value(max(sum(RANKS[c[:-1]] for c in hand if c[-1] == suit) for suit in SUITS))
