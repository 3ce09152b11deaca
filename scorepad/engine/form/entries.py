"""The ways in which a deal can be entered, and quicker ways to ask for a field than its own."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from random import Random
from typing import Any

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import OPEN, Board, Deal
from scorepad.engine.fields import POINTS, Field
from scorepad.engine.form.questions import (
    NumberPad,
    Offer,
    OneMore,
    Pick,
    Question,
    SideAndValue,
    Subject,
    to_nobody,
    to_one_side,
)

MAX_ENTRIES = 12  # On one form. The stylesheet has a rule for each, to switch without a script.


Asker = Callable[[Subject, str, range], Question]


class Saves(Enum):
    """How much of a deal an entry gives, and so on which forms it is offered."""

    DEAL = auto()
    CORRECTION = auto()  # A whole deal, but only to correct one or put one in.
    STEP = auto()  # Some fields of the deal that is being played.
    TURN = auto()  # One side's part of the earliest deal in which it has had no turn.


@dataclass(frozen=True, eq=False)
class Entry:
    """One way to enter a deal: the tally fields it asks for, and what it sets on the deal."""

    key: str
    label: Text
    fields: tuple[Field, ...]
    sets: Mapping[str, object] = field(default_factory=dict)
    saves: Saves = Saves.DEAL
    button: Text | None = None  # In place of "Save deal 3".
    # For a step that leaves the deal open: whether the deal is complete after all, given its board.
    finished_when: Callable[[Deal, Board[Any]], bool] | None = None
    extras: tuple[Field, ...] = ()  # Asked under More, with this entry only.

    @property
    def is_step(self) -> bool:
        return self.saves in (Saves.STEP, Saves.TURN)

    @property
    def leaves_open(self) -> bool:
        return bool(self.sets.get(OPEN.key))


POINTS_ONLY = Entry("points", Text("Points only"), (POINTS,))


# Each function below wraps a field, so that an entry asks for it with another kind of question.


@dataclass(frozen=True, eq=False, kw_only=True)
class _Asked(Field):
    plain: Field
    ask: Asker

    def fault(self, value: object) -> Text | None:
        return self.plain.fault(value)

    def check(self, deal: Deal) -> Iterator[Problem]:
        return self.plain.check(deal)

    def question(self, name: str, sides: range) -> Question:
        return self.ask(self, name, sides)

    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        return self.plain.sample(sides, chance)


def asked_by(field: Field, ask: Asker) -> Field:
    return _Asked(field.key, field.label, field.hint, plain=field, ask=ask)


def on_number_pad(
    field: Field,
    most: int,
    *,
    total: int | None = None,
    avoid: int | None = None,
    after_dealer: bool = False,
    beside: Sequence[Text | None] | None = None,
    without: Collection[int] = (),
    skips: Sequence[Field] = (),
    rest: Text | None = None,
) -> Field:
    ask = partial(
        NumberPad,
        most=most,
        total=total,
        avoid=avoid,
        after_dealer=after_dealer,
        beside=beside,
        without=without,
        skips=skips,
        rest=rest,
    )
    return asked_by(field, ask)


def side_and_value(
    field: Field, offers: Sequence[Offer], *, at_once: bool = False, optional: bool = False
) -> Field:
    return asked_by(field, partial(SideAndValue, offers=offers, at_once=at_once, optional=optional))


def one_side(mark: Field, *, without: Collection[int] = (), optional: bool = False) -> Field:
    """Asks for a mark with one tap on the side that has it."""

    def ask(asks: Subject, name: str, sides: range) -> Question:
        options = [each for each in to_one_side(sides, True) if each.side not in without]
        return Pick(asks, name, sides, [*options, to_nobody(sides)] if optional else options)

    return asked_by(mark, ask)


def tapped_in(count: Field, so_far: Sequence[int] | None = None) -> Field:
    """Asks for a count with a button for each side. Each tap saves one more."""
    return asked_by(count, partial(OneMore, so_far=so_far))
