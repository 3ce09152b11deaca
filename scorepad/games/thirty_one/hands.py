"""A hand of three cards, entered as its value or as the cards."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from scorepad.core import values
from scorepad.core.text import Text
from scorepad.engine.fields import Field
from scorepad.engine.form.questions import AnswerError, Inputs, Question, Tallies, Written

SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
RANKS = {"A": 11, **{str(pips): pips for pips in range(2, 11)}, "J": 10, "Q": 10, "K": 10}
CARDS = frozenset(rank + suit for rank in RANKS for suit in SUITS)
THREE_ACES, THREE_OF_A_KIND = "three_aces", "three_of_a_kind"
BEST = 31

_SUIT_LETTERS = str.maketrans({symbol: letter for letter, symbol in SUITS.items()})
_CARD = re.compile(f"(?:{'|'.join(RANKS)})[{''.join(SUITS)}]")
_THIRTY_AND_A_HALF = re.compile(r"30\s*(½|1/2|[.,]50?)")
_NAMES = {THREE_ACES: Text("Three aces"), THREE_OF_A_KIND: Text("Three of a kind")}


def spelled(*cards: str, between: str = " ") -> str:
    return between.join(card[:-1] + SUITS[card[-1]] for card in cards)


class Value(NamedTuple):
    points: float
    three_aces: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Hand(Field):
    kind = "hand"
    ranks = RANKS

    three_of_a_kind: bool

    @property
    def named(self) -> Mapping[str, Text]:
        """The hands that have a name instead of a sum, under the rules in force."""
        return _NAMES if self.three_of_a_kind else {THREE_ACES: _NAMES[THREE_ACES]}

    def fault(self, value: object) -> Text | None:
        if isinstance(value, list):
            legal = len(value) == 3 and all(isinstance(c, str) and c in CARDS for c in value)
        else:
            legal = value in (THREE_ACES, THREE_OF_A_KIND) or not values.number_fault(
                value, 2, BEST
            )
        return None if legal else Text("A hand is a value from 2 to 31, or three cards.")

    def question(self, name: str, sides: range) -> Question:
        return Hands(self, name, sides)

    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        pack = chance.sample(sorted(CARDS), 3 * len(sides))
        hands: dict[int, object] = {side: pack[side :: len(sides)] for side in sides}
        if chance.random() < 0.5:  # Players improve on what they are dealt.
            hands = {side: chance.randint(24, BEST) for side in sides}
            hands[chance.choice(sides)] = chance.choice([BEST, *self.named])
        return hands

    def worth(self, hand: Any) -> str:
        return str(self.value(hand).points).replace(".5", "½")

    def described(self, hand: Any) -> Text:
        """The hand's value in words, with its cards or its name if those were entered."""
        worth = self.worth(hand)
        if isinstance(hand, int):
            return Text("Hand: %(worth)s", worth=worth)
        cards = (
            spelled(*hand, between="\N{NO-BREAK SPACE}") if isinstance(hand, list) else _NAMES[hand]
        )
        return Text("Hand: %(worth)s (%(cards)s)", worth=worth, cards=cards)

    def value(self, hand: Any) -> Value:
        if isinstance(hand, int):
            return Value(hand)
        ranks = {card[:-1] for card in hand} if isinstance(hand, list) else set()
        if hand == THREE_ACES or ranks == {"A"}:
            return Value(BEST, three_aces=True)
        if hand == THREE_OF_A_KIND or (len(ranks) == 1 and self.three_of_a_kind):
            return Value(30.5)
        return Value(max(sum(RANKS[c[:-1]] for c in hand if c[-1] == suit) for suit in SUITS))


@dataclass(frozen=True, eq=False)
class Hands(Question):
    """One box takes a value, three cards (`A♠ 10♥ K♥`, or `AS 10H KH`) or a hand's name."""

    shape = "hands"
    ranks = RANKS
    suits = SUITS

    asks: Hand

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        boxes = [self.box(side) for side in self.sides]
        if not any(map(inputs.text, boxes)):
            raise AnswerError(Text("Enter at least two hands."))
        return [self._hand(inputs, box) if inputs.text(box) else None for box in boxes]

    def _hand(self, inputs: Inputs, box: str) -> object:
        typed = inputs.text(box)
        if _THIRTY_AND_A_HALF.fullmatch(typed):
            return THREE_OF_A_KIND
        for key, name in _NAMES.items():
            if typed.casefold() in map(str.casefold, inputs.translations(name)):
                return key
        letters = re.sub(r"[\s,\ufe0f]", "", typed).upper().translate(_SUIT_LETTERS)
        hand: object = None
        if letters.isdecimal():
            hand = inputs.number(box)
        elif not _CARD.sub("", letters):
            hand = _CARD.findall(letters)
        if fault := self.asks.fault(hand):
            raise AnswerError(
                Text(
                    "“%(typed)s” is not a hand. %(fault)s", typed=values.excerpt(typed), fault=fault
                )
            )
        return hand

    def write(self, tallies: Tallies) -> Written:
        for side, hand in enumerate(self.column(tallies)):
            if isinstance(hand, list):
                yield self.box(side), spelled(*hand)
            elif hand:
                yield self.box(side), _NAMES.get(hand, str(hand))
