"""A pile of cards, entered as its points or card by card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from scorepad.core import values
from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.fields import Deal, Field, wrong_sum


class CardClass(NamedTuple):
    key: str
    label: Text
    points: int
    in_pack: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Pile(Field):
    kind = "pile"

    classes: tuple[CardClass, ...]
    shared_out: bool = False  # The sides' piles together are the whole pack.

    @property
    def pack_points(self) -> int:
        return sum(cards.points * cards.in_pack for cards in self.classes)

    @property
    def total(self) -> int | None:
        return self.pack_points if self.shared_out else None

    def fault(self, value: object) -> Text | None:
        if not isinstance(value, dict):
            return values.number_fault(value)
        keys = [cards.key for cards in self.classes]
        faults = (
            values.choice_fault(key, keys) or values.number_fault(n) for key, n in value.items()
        )
        return next(filter(None, faults), None)

    def worth(self, pile: Any) -> int:
        if isinstance(pile, dict):
            return sum(cards.points * pile.get(cards.key, 0) for cards in self.classes)
        return int(pile)

    def points(self, deal: Deal) -> list[int]:
        return [self.worth(pile) for pile in self.column(deal)]

    def check(self, deal: Deal) -> Iterator[Problem]:
        """For a pile that is shared out."""
        yield from overcounted(deal, [self])
        if (found := sum(self.points(deal))) != self.pack_points:
            yield wrong_sum(self.key, Text("The card points"), found, self.pack_points)


def overcounted(deal: Deal, piles: Sequence[Pile]) -> Iterator[Problem]:
    """Classes of card that these piles, from one pack, hold more of than there are."""
    counted = [
        (pile, held) for pile in piles for held in pile.column(deal) if isinstance(held, dict)
    ]
    for cards in piles[0].classes:
        holders = [(pile, held[cards.key]) for pile, held in counted if held.get(cards.key)]
        if (found := sum(count for _, count in holders)) > cards.in_pack:
            text = Text(
                "%(cards)s: %(found)s are counted, but the pack has %(total)s.",
                cards=cards.label,
                found=found,
                total=cards.in_pack,
            )
            yield Problem("too_many_cards", text, holders[0][0].key)
