"""The example deal that a game shows on its rules sheet."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields import Field
from scorepad.engine.piles import Pile


class Taken(NamedTuple):
    """One side's value for one tally field, and how to show it."""

    field: Field
    value: object = True
    cards: Sequence[str] = ()  # Such as "10D". Without any, the field's usual picture is drawn.
    hints: Sequence[Text] = ()  # How its points are worked out.
    label: Text | None = None  # Shown instead of the field's label.
    beside: Mapping[str, object] | None = None  # Other keys of the tally that go with it.


class Example(NamedTuple):
    taken: Sequence[Sequence[Taken]]  # By side.
    totals_before: Sequence[int] | None = None  # None for a first deal.
    sets: Mapping[str, object] | None = None  # Keys on the deal itself, such as its contract.

    @property
    def deal(self) -> Deal:
        tallies = [{each.field.key: each.value for each in side} for side in self.taken]
        for tally, side in zip(tallies, self.taken, strict=True):
            for each in side:
                tally.update(each.beside or {})
        return {"tallies": tallies, **(self.sets or {})}


def counted(field: Field, count: int, *hints: Text, cards: Sequence[str] = ()) -> Taken:
    """A count, labelled as in "Aces: 3"."""
    label = Text("%(what)s: %(count)s", what=field.label, count=count)
    return Taken(field, count, cards, hints, label)


def piled(pile: Pile, held: dict[str, int], cards: Sequence[str]) -> Taken:
    """A pile by its classes of card, with the sum spelled out."""
    hints = [
        Text(
            "%(what)s: %(count)s×%(points)s",
            what=kind.label,
            count=held[kind.key],
            points=kind.points,
        )
        for kind in pile.classes
        if held.get(kind.key) and kind.points
    ]
    return Taken(pile, held, cards, hints)
