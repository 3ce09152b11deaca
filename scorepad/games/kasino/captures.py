"""What a card from the hand can take from the table, in Kasino, Mulle and Krypkasino.

A card is its rank, such as "10", or its rank and suit, such as "10D". Builds are left out.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt
from scorepad.engine.rules import Rules

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
MOST_ON_THE_TABLE = 12
HIGH_ACE = {"A": (14,)}
HIGH_CASINOS = {"2S": (15,), "10D": (16,)}

_COURT = ("J", "Q", "K")
_SUITS = ("S", "H", "D", "C")

Values = tuple[int, ...]  # Of some cards on the table, highest first.


class Capture(NamedTuple):
    groups: list[list[str]]  # Each group's ranks, highest first.
    is_sweep: bool


class Play(NamedTuple):
    """One way to count the card from the hand, and its captures, largest first."""

    value: int | None  # None for a card that doesn't take by adding up.
    captures: list[Capture]


class Capturing(NamedTuple):
    """How cards capture under one set of rules."""

    from_hand: Mapping[str, tuple[int, ...]]  # The cards that count otherwise than on the table.
    decks: int
    courts_add_up: bool = True  # If not, a court card takes only one card of its own rank.
    takes_all: str | None = None  # A card that clears the table, whatever lies there.

    @property
    def named_cards(self) -> list[str]:
        """The cards whose suit matters."""
        cards = [*self.from_hand, self.takes_all]
        return [card for card in cards if card and card not in RANKS]

    def check(self, table: Sequence[str], hand: Sequence[str]) -> None:
        """Raises `RefusedError` unless the table and the pack can hold these cards."""
        ranks = [rank_of(card) for card in (*table, *hand)]
        if len(table) > MOST_ON_THE_TABLE:
            text = Text(
                "The table can have at most %(most)s cards. Tap one to take it away.",
                most=MOST_ON_THE_TABLE,
            )
            raise RefusedError(Problem("too_many_cards", text))
        for rank in RANKS:
            if ranks.count(rank) > len(_SUITS) * self.decks:
                text = Text(
                    "%(cards)s: %(found)s are counted, but the pack has %(total)s.",
                    cards=rank,
                    found=ranks.count(rank),
                    total=len(_SUITS) * self.decks,
                )
                raise RefusedError(Problem("too_many_cards", text))

    def plays(self, card: str, table: Sequence[str]) -> list[Play]:
        """For each value of the card, every capture to which no group can be added."""
        self.check(table, [card])
        rank, ranks = rank_of(card), [rank_of(each) for each in table]
        if card == self.takes_all:
            return [Play(None, [Capture([ranks], True)] if ranks else [])]
        if rank in _COURT and not self.courts_add_up:
            return [Play(None, [Capture([[rank]], len(ranks) == 1)] if rank in ranks else [])]
        adding_up = [each for each in ranks if self.courts_add_up or each not in _COURT]
        laid = tuple(sorted(map(_value_of, adding_up), reverse=True))
        values = self.from_hand.get(card) or self.from_hand.get(rank) or (_value_of(rank),)
        return [
            Play(value, [_capture(groups, len(ranks)) for groups in _search(laid, value)])
            for value in values
        ]


def capturing_under(rules: Rules) -> Capturing:
    """Reads Kasino's table agreements."""
    from_hand: dict[str, tuple[int, ...]] = {}
    if rules["values_above_ten"]:
        from_hand.update({"A": (14, 1)} if rules["ace_one_or_fourteen"] else HIGH_ACE)
    if rules["high_casinos"]:
        from_hand.update(HIGH_CASINOS)
    takes_all = "5S" if rules["five_of_spades_clears"] else None
    return Capturing(from_hand, rules["decks"], rules["values_above_ten"], takes_all)


def is_card(card: str) -> bool:
    return card in RANKS or (card[:-1] in RANKS and card[-1] in _SUITS)


def rank_of(card: str) -> str:
    if not is_card(card):
        text = Text("“%(card)s” is not a card. Tap the cards to choose them.", card=excerpt(card))
        raise RefusedError(Problem("not_a_card", text))
    return card if card in RANKS else card[:-1]


def _value_of(rank: str) -> int:
    return RANKS.index(rank) + 1


def _capture(groups: Sequence[Values], on_the_table: int) -> Capture:
    ranks = [[RANKS[value - 1] for value in group] for group in sorted(groups, reverse=True)]
    return Capture(ranks, sum(map(len, groups)) == on_the_table)


def _search(table: Values, value: int) -> list[list[Values]]:
    """Takes one group after another, until what is left holds none.

    Captures that leave the same cards are alike, so each remainder is searched only once. To be
    quick on a phone, a set of cards is one number, with a few bits for the count of each value.
    Above each count is a guard bit, which a subtraction clears if there are too few such cards.
    """
    one_of, guards, bit = {}, 0, 1
    for each in sorted(set(table)):
        one_of[each] = bit
        guard = bit << table.count(each).bit_length()
        guards, bit = guards | guard, guard << 1
    groups = [(group, sum(one_of[each] for each in group)) for group in _groups(table, value)]
    whole = guards + sum(one_of[each] for each in table)
    taken_to_leave: dict[int, list[Values]] = {whole: []}
    unsearched, ends = [(whole, groups)], []
    while unsearched:
        left, candidates = unsearched.pop()
        fitting = [each for each in candidates if (left - each[1]) & guards == guards]
        if not fitting and left != whole:
            ends.append(left)
        for group, cards in fitting:
            if left - cards not in taken_to_leave:
                taken_to_leave[left - cards] = [*taken_to_leave[left], group]
                unsearched.append((left - cards, fitting))
    captures = [taken_to_leave[left] for left in sorted(ends)]
    return sorted(captures, key=lambda capture: -sum(map(len, capture)))


def _groups(cards: Values, value: int) -> list[Values]:
    """Each different group of these cards that adds up to `value`."""
    groups: list[Values] = []
    for place, first in enumerate(cards):
        if place and first == cards[place - 1]:
            continue
        if first == value:
            groups.append((first,))
        elif first < value:
            groups += [(first, *rest) for rest in _groups(cards[place + 1 :], value - first)]
    return groups
