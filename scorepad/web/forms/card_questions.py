"""Questions that can be answered with a sum or with the cards themselves: piles and hands."""

import re
from collections.abc import Sequence
from typing import Any

from scorepad.core.text import Text
from scorepad.games.thirty_one.hands import RANKS, SUITS
from scorepad.i18n.words import say
from scorepad.web.forms.inputs import invalid, typed_number
from scorepad.web.forms.questions import LEFT_BLANK, Inputs, Question, Tallies

_SUIT_LETTERS = str.maketrans({symbol: letter for letter, symbol in SUITS.items()})
_CARD = re.compile(f"(?:{'|'.join(RANKS)})[{''.join(SUITS)}]")


class Piles(Question):
    shape = "piles"

    @property
    def if_unanswered(self) -> Text:
        return LEFT_BLANK

    @property
    def offers_rest(self) -> bool:
        return bool(self.asks.shared_out)

    def read(self, tallies: Tallies) -> Sequence[Any]:
        return [self._pile(side) or None for side in self.sides]

    def _pile(self, side: int) -> Any:
        counts = {c.key: typed_number(self.text(side, c.key) or "0") for c in self.asks.classes}
        cards = {key: count for key, count in counts.items() if count}
        if not self.text(side):
            if not cards:
                raise invalid(LEFT_BLANK)
            return cards
        points, counted = typed_number(self.text(side)), self.asks.worth(cards)
        if cards and points != counted:
            raise invalid(
                Text(
                    "The cards make %(counted)s, but %(typed)s is typed. Clear one of them.",
                    counted=counted,
                    typed=points,
                )
            )
        return cards or points

    def spell(self, tallies: Tallies) -> Inputs:
        for side, pile in enumerate(self.column(tallies)):
            yield self.box(side), str(self.asks.worth(pile))
            if isinstance(pile, dict):
                yield from ((self.box(side, key), str(count)) for key, count in pile.items())


class Hands(Question):
    """One box takes a value, three cards (`A♠ 10♥ K♥`, or `AS 10H KH`) or a hand's name."""

    shape = "hands"
    ranks = RANKS
    suits = SUITS

    def read(self, tallies: Tallies) -> Sequence[Any]:
        hands = [self._hand(self.text(side)) if self.text(side) else None for side in self.sides]
        if not any(hands):
            raise invalid(Text("Enter at least two hands."))
        return hands

    def _hand(self, typed: str) -> Any:
        by_name = {say(name).casefold(): key for key, name in self.asks.named.items()}
        letters = re.sub(r"[\s,\ufe0f]", "", typed).upper().translate(_SUIT_LETTERS)
        hand: Any = by_name.get(typed.casefold())
        if hand is None and letters.isdecimal():
            hand = typed_number(typed)
        elif hand is None and not _CARD.sub("", letters):
            hand = _CARD.findall(letters)
        if fault := self.asks.fault(hand):
            raise invalid(fault)
        return hand

    def spell(self, tallies: Tallies) -> Inputs:
        for side, hand in enumerate(self.column(tallies)):
            if isinstance(hand, list):
                yield self.box(side), " ".join(card[:-1] + SUITS[card[-1]] for card in hand)
            elif hand:
                yield self.box(side), say(self.asks.named.get(hand, str(hand)))
