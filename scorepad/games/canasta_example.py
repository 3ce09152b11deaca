"""The deal that Canasta teaches its scoring with."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from scorepad.core.text import Text
from scorepad.engine.example import Example, Taken, counted, piled
from scorepad.engine.fields.piles import Pile
from scorepad.engine.lines import each

if TYPE_CHECKING:
    from scorepad.games.canasta import Canasta

_KINGS = ["KS", "KH", "KC", "KD", "KS", "KH", "KC"]
_FIVES = ["5S", "5H", "5C", "5D", "5S", "5H", "5C"]
_NINES = ["9H", "9S", "9D", "9C", "9H", "2C", "joker"]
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


def canasta_example(scoring: "Canasta", has_partners: bool) -> Example:
    taken = [list(_side_with_canastas(scoring, has_partners))]
    for melds, hand in _OTHERS[: len(scoring.sides) - 1]:
        taken.append([_pile(scoring.melded, melds), _pile(scoring.in_hand, hand)])
    taken[1][:0] = _red_threes(scoring, ["3H"])
    return Example(taken)


def _side_with_canastas(scoring: "Canasta", has_partners: bool) -> Iterator[Taken]:
    """It goes out, unless that takes more than three canastas. Then the stock has run out."""
    rules = scoring.rules
    naturals = [_KINGS, _FIVES] if rules["canastas_to_go_out"] > 2 else [_KINGS]
    goes_out = len(naturals) + 1 >= rules["canastas_to_go_out"]
    natural = [card for canasta in naturals for card in canasta]
    pure = replace(scoring.natural, label=Text("Natural canasta"))
    mixed = replace(scoring.mixed, label=Text("Mixed canasta"))
    yield counted(pure, len(naturals), each(rules["natural_canasta_points"]), cards=natural)
    yield counted(mixed, 1, each(rules["mixed_canasta_points"]), cards=_NINES)
    yield from _red_threes(scoring, ["3D", "3H"])
    yield _pile(scoring.melded, [*natural, *_NINES, *_SMALL_MELD])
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
