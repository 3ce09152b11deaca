"""A pile of cards, stored as its points or as a count for each class of card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from scorepad.core import values
from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields import Field, check_sum, share_out
from scorepad.engine.form.questions import Numbers, Question, Tallies, Written


class CardClass(NamedTuple):
    key: str
    label: Text
    face: str  # What its key on the keypad shows, in any language.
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
        if self.shared_out:
            yield from overcounted(deal, [self])
            found, what = sum(self.points(deal)), Text("The card points")
            yield from check_sum(deal, self.key, what, found=found, total=self.pack_points)

    def check_fives(self, deal: Deal) -> Iterator[Problem]:
        """Refuses a pile that isn't a multiple of 5, for games in which every card's value is."""
        for side, points in enumerate(self.points(deal)):
            if points % 5:
                text = Text("Card points end in 0 or 5, so %(points)s is a slip.", points=points)
                yield Problem("not_a_multiple_of_five", text, self.key, side)

    def question(self, name: str, sides: range) -> Question:
        return Piles(self, name, sides, self.total)

    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        piles: dict[int, dict[str, int]] = {side: {} for side in sides}
        portion = 1 if self.shared_out else chance.uniform(0.1, 0.5)
        for cards in self.classes:
            for side, count in share_out(int(cards.in_pack * portion), sides, chance).items():
                piles[side][cards.key] = count
        return {
            side: pile if chance.random() < 0.3 else self.worth(pile)
            for side, pile in piles.items()
        }


@dataclass(frozen=True, eq=False)
class Piles(Numbers):
    """A box for each side's points, with a key on the keypad for each value of card."""

    shape = "piles"

    asks: Pile

    @property
    def cards_by_points(self) -> list[tuple[int, list[CardClass]]]:
        """The cards that score, the highest first."""
        classes = self.asks.classes
        worths = sorted({cards.points for cards in classes if cards.points > 0}, reverse=True)
        return [(worth, [cards for cards in classes if cards.points == worth]) for worth in worths]

    def write(self, tallies: Tallies) -> Written:
        piles = enumerate(self.column(tallies))
        return [(self.box(side), str(self.asks.worth(pile))) for side, pile in piles]


def with_counts_kept(deal: Deal, earlier: Tallies, fields: Sequence[Field]) -> Deal:
    """Puts back the `earlier` counts of cards, in each pile whose points are unchanged.

    The form shows only a pile's points, so a correction would otherwise lose the counts.
    """
    tallies = [tally and dict(tally) for tally in deal["tallies"]]
    for pile in (field for field in fields if isinstance(field, Pile)):
        for tally, old in zip(tallies, earlier, strict=True):
            held = old.get(pile.key)
            if tally and held and pile.worth(held) == tally.get(pile.key):
                tally[pile.key] = held
    return deal | {"tallies": tallies}


def overcounted(deal: Deal, piles: Sequence[Pile]) -> Iterator[Problem]:
    """Yields a problem for each class of card that the piles hold more of than the pack has."""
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
