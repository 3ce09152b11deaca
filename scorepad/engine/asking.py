"""Quicker ways to ask for a field than its own. Each gives a field to put in an entry."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields.field import Field
from scorepad.engine.questions.number_pad import NumberPad
from scorepad.engine.questions.offers import Offer, OneMore, SideAndValue
from scorepad.engine.questions.question import Question, Subject
from scorepad.engine.questions.taps import Pick, to_nobody, to_one_side

__all__ = ["Offer", "asked_by", "on_number_pad", "one_side", "side_and_value", "tapped_in"]

Asker = Callable[[Subject, str, range], Question]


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
    def ask(asks: Subject, name: str, sides: range) -> Question:
        options = [each for each in to_one_side(sides, True) if each.side not in without]
        return Pick(asks, name, sides, [*options, to_nobody(sides)] if optional else options)

    return asked_by(mark, ask)


def tapped_in(count: Field, so_far: Sequence[int] | None = None) -> Field:
    return asked_by(count, partial(OneMore, so_far=so_far))
