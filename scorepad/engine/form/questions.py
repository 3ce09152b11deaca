"""The kinds of question. Each asks for one tally field, for all sides at once.

Inputs are named by side (`sweeps-1`), so a missing one can't shift its neighbour's value. Phones
keep these names in their drafts and queued actions, so they are part of a released format.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Protocol

from scorepad.core.limits import MAX_NUMBER
from scorepad.core.problems import RefusedError
from scorepad.core.text import Text, Who
from scorepad.core.typed_numbers import read_sum

Tallies = Sequence[Mapping[str, Any]]
Written = Iterable[tuple[str, Text | str]]  # Inputs by name. A `Text` is shown translated.

LEFT_BLANK = Text("Fill in every box. Type 0 for none.")

_NOT_ALL = Text("Give everyone a number. Use 0 for none.")

UNANSWERED = Text("This one needs an answer.")

NOBODY = "nobody"


class AnswerError(ValueError):
    """A question is unanswered, or its answer can't be read."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.message)
        self.text = text


def _in_english(text: Text) -> list[str]:
    return [text.message]


@dataclass(frozen=True)
class Inputs:
    """A form's values, with the decimal mark and the translations needed to read them."""

    values: Mapping[str, str]
    decimal_mark: str = "."
    translations: Callable[[Text], Iterable[str]] = _in_english

    def text(self, name: str) -> str:
        return self.values.get(name, "").strip()

    def tapped(self, name: str) -> str | None:
        """The value of the button that saved the form, if it belongs to the question `name`.

        A form that comes back to be confirmed remembers that button as `tapped`.
        """
        owner, _, value = (self.text("tap") or self.text("tapped")).partition(":")
        return value if owner == name else None

    def number(self, name: str, least: int = 0) -> int:
        """Reads an input as a number or a sum. A blank is 0."""
        try:
            return read_sum(self.text(name) or "0", self.decimal_mark, least)
        except RefusedError as refusal:
            raise AnswerError(refusal.problems[0].text) from refusal


class Turn(NamedTuple):
    """The side that takes a turn, and the round that its form was for."""

    side: int
    number: int | None
    replaces: Mapping[str, Any] | None = None  # The turn being corrected, without its zeros.


class Subject(Protocol):
    """What a question needs to know of the field that it asks for."""

    @property
    def key(self) -> str: ...
    @property
    def label(self) -> Text: ...
    @property
    def hint(self) -> Text | None: ...


@dataclass(frozen=True, eq=False)
class Question(ABC):
    shape: ClassVar[str]  # The macro that draws it.
    stylesheets: ClassVar[tuple[str, ...]] = ()  # In static/css/, for a rare shape.
    adds: ClassVar[bool] = False  # Its answer is added to the saved count, instead of replacing it.

    asks: Subject
    name: str
    sides: range

    @property
    def keys(self) -> frozenset[str]:
        """The tally keys that it can answer."""
        return frozenset([self.asks.key])

    @property
    def saves_at_once(self) -> bool:
        """Whether its own buttons save it, as a step and without the other questions."""
        return False

    @property
    def if_unanswered(self) -> Text | None:
        """The error to show if the question is skipped, or None if it may be skipped."""
        return None

    @property
    def sum_to_share(self) -> int | None:
        """A fixed sum, if any. The form shows what is left, and offers that to the last side."""
        return None

    @property
    def keypad(self) -> Sequence[str]:
        """The keys that its boxes have besides the digits: `+`, `−`, or a value such as `+50`."""
        return ()

    @abstractmethod
    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        """Each side's value, or None for none. `above` holds the answers further up the form."""

    def answers(self, inputs: Inputs, above: Tallies) -> Tallies:
        """The part of each side's tally that it fills. Override this if it has several `keys`."""
        return [{} if own is None else {self.asks.key: own} for own in self.read(inputs, above)]

    def turn(self, inputs: Inputs) -> Turn | None:
        """Whose turn the inputs are for. Only a question that saves turns overrides this."""
        return None

    @abstractmethod
    def write(self, tallies: Tallies) -> Written:
        """The form inputs for these tallies. This is the reverse of `answers`."""

    def box(self, side: int, part: str = "") -> str:
        return f"{self.name}-{side}-{part}" if part else f"{self.name}-{side}"

    def column(self, tallies: Tallies) -> list[Any]:
        return [tally.get(self.asks.key, 0) for tally in tallies]


@dataclass(frozen=True, eq=False)
class Steppers(Question):
    """A small count for each side. It shows 0 from the start."""

    shape = "steppers"

    total: int | None = None

    @property
    def sum_to_share(self) -> int | None:
        return self.total

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        boxes = [self.box(side) for side in self.sides]
        if not all(map(inputs.text, boxes)):
            raise AnswerError(LEFT_BLANK)
        return [inputs.number(box) or None for box in boxes]

    def write(self, tallies: Tallies) -> Written:
        return [(self.box(side), str(count)) for side, count in enumerate(self.column(tallies))]


class Numbers(Steppers):
    """A count for each side that is quicker to type. It starts blank."""

    shape = "numbers"

    @property
    def if_unanswered(self) -> Text:
        return LEFT_BLANK

    @property
    def keypad(self) -> Sequence[str]:
        return ("+",)


@dataclass(frozen=True, eq=False)
class Signed(Question):
    """Points, which may be negative.

    The sign is part of the number in the box. A phone's own number pad has no minus, so a ± beside
    the box also makes the number negative. Scripts keep the two in step.
    """

    shape = "signed"

    required: bool
    may_sit_out: bool
    total: int | None = None  # With it, the one box that is left blank follows from the others.

    @property
    def if_unanswered(self) -> Text | None:
        return LEFT_BLANK if self.required else None

    @property
    def keypad(self) -> Sequence[str]:
        return ("+", "−")

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        playing = (side for side in self.sides if not self.sits_out(inputs, side))
        blank = [side for side in playing if self.is_blank(inputs, side)]
        if self.total is None or len(blank) != 1:
            return [self._points(inputs, side) for side in self.sides]
        points = [None if side in blank else self._points(inputs, side) for side in self.sides]
        points[blank[0]] = self.total - sum(filter(None, points))
        return points

    def is_blank(self, inputs: Inputs, side: int) -> bool:
        return inputs.text(self.box(side)) in ("", "-", "−")

    def sits_out(self, inputs: Inputs, side: int) -> bool:
        return self.may_sit_out and bool(inputs.text(self.box(side, "out")))

    def _points(self, inputs: Inputs, side: int) -> int | None:
        sat_out = self.sits_out(inputs, side)
        if self.is_blank(inputs, side):
            if self.required and not sat_out:
                raise AnswerError(LEFT_BLANK)
            return None
        if sat_out:
            raise AnswerError(Text("%(who)s sits out, and can’t have points too.", who=Who(side)))
        points = inputs.number(self.box(side), least=-MAX_NUMBER)
        return -abs(points) if inputs.text(self.box(side, "minus")) else points

    def write(self, tallies: Tallies) -> Written:
        for side, tally in enumerate(tallies):
            points = tally.get(self.asks.key, 0)
            if self.may_sit_out and self.asks.key not in tally:
                yield self.box(side, "out"), "y"
            elif points or self.required:
                yield self.box(side), str(points).replace("-", "−")


@dataclass(frozen=True, eq=False)
class NumberPad(Question):
    """A count for each side, tapped on a row of numbers.

    Zeros are stored, so that an open deal shows that the question has been answered.
    """

    shape = "number_pad"
    stylesheets = ("matches/quick",)

    most: int
    total: int | None = None  # What the counts should add up to.
    avoid: int | None = None  # What they should not add up to.
    after_dealer: bool = False
    beside: Sequence[Text | None] | None = None  # A few words in each side's box.
    without: Collection[int] = ()
    skips: Sequence[Subject] = ()  # A side that has any of these is not asked.
    rest: Text | None = None  # Says who has what is left of the total, with `{rest}` for it.

    @property
    def if_unanswered(self) -> Text:
        return _NOT_ALL

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        asked = self._asked(above)
        counts = {s: inputs.number(self.box(s)) for s in asked if inputs.text(self.box(s))}
        blank = [side for side in asked if side not in counts]
        for side in blank:
            counts[side] = self._follows(sum(counts.values()), blanks=len(blank))
        return [counts.get(side) for side in self.sides]

    def _follows(self, so_far: int, blanks: int) -> int:
        """The count for a blank box, where the total and the other boxes settle it."""
        if self.total is not None and so_far >= self.total:
            return 0
        if self.total is None or self.rest or blanks > 1:
            raise AnswerError(_NOT_ALL)
        return self.total - so_far

    def write(self, tallies: Tallies) -> Written:
        counts = self.column(tallies)
        return [(self.box(side), str(counts[side])) for side in self._asked(tallies)]

    def _asked(self, tallies: Tallies) -> list[int]:
        return [
            side
            for side in self.sides
            if side not in self.without and not any(tallies[side].get(s.key) for s in self.skips)
        ]


class Option(NamedTuple):
    value: str
    column: Sequence[int]  # What it gives each side.
    label: Text | str | None = None  # A side's name, if None.
    side: int | None = None


def to_one_side(sides: range, held: int) -> list[Option]:
    return [
        Option(str(holder), [held if side == holder else 0 for side in sides], side=holder)
        for holder in sides
    ]


def to_nobody(sides: range) -> Option:
    return Option("nobody", [0] * len(sides), Text("Nobody"))


@dataclass(frozen=True, eq=False)
class Pick(Question):
    """One tap answers for all sides: who has it, or how two sides share it."""

    shape = "pick"
    unless_tapped: ClassVar[str] = ""  # The option that is chosen from the start, if any.

    options: Sequence[Option]

    @property
    def if_unanswered(self) -> Text:
        return UNANSWERED

    def chosen(self, inputs: Inputs) -> str:
        return inputs.text(self.name) or self.unless_tapped

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        for option in self.options:
            if option.value == self.chosen(inputs):
                return [value or None for value in option.column]
        raise AnswerError(UNANSWERED)

    def write(self, tallies: Tallies) -> Written:
        held = self.column(tallies)
        return [(self.name, option.value) for option in self.options if option.column == held]


@dataclass(frozen=True, eq=False)
class Ticks(Question):
    """A mark that several sides can have."""

    shape = "ticks"

    required: bool

    @property
    def if_unanswered(self) -> Text | None:
        if not self.required:
            return None
        return Text("Tap who it was. If it was a tie, tap all who tied.")

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        marks = [True if inputs.text(self.box(side)) else None for side in self.sides]
        if not any(marks) and self.if_unanswered:
            raise AnswerError(self.if_unanswered)
        return marks

    def write(self, tallies: Tallies) -> Written:
        return [(self.box(side), "y") for side, mark in enumerate(self.column(tallies)) if mark]


@dataclass(frozen=True, eq=False)
class Also(Question):
    """One tick for a mark that goes with another, and so needs no side chosen."""

    shape = "also"

    goes_with: Subject

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        if not inputs.text(self.name):
            return [None] * len(self.sides)
        marks = [tally.get(self.goes_with.key) for tally in above]
        if not any(marks):
            label = self.goes_with.label
            raise AnswerError(Text("This needs a side chosen under “%(label)s”.", label=label))
        return marks

    def write(self, tallies: Tallies) -> Written:
        return [(self.name, "y")] if any(self.column(tallies)) else []


class Offer(NamedTuple):
    value: str
    label: Text | str
    tally: Mapping[str, object]  # What it enters for the chosen side.
    hint: Text | str | None = None


@dataclass(frozen=True, eq=False)
class SideAndValue(Question):
    """A tap for who has it, and a tap for what they have."""

    shape = "side_and_value"
    stylesheets = ("matches/quick",)

    offers: Sequence[Offer]
    at_once: bool = False
    optional: bool = False

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(key for offer in self.offers for key in offer.tally)

    @property
    def saves_at_once(self) -> bool:
        return self.at_once

    @property
    def if_unanswered(self) -> Text | None:
        return None if self.at_once else UNANSWERED

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        return self.column(self.answers(inputs, above))

    def answers(self, inputs: Inputs, above: Tallies) -> Tallies:
        who = inputs.text(self.name)
        what = inputs.tapped(self.name) if self.at_once else inputs.text(f"{self.name}-value")
        if self.optional and (what if self.at_once else who) == NOBODY:
            return [{} for _ in self.sides]
        if who not in [str(side) for side in self.sides]:
            raise AnswerError(Text("First tap who it was."))
        for offer in self.offers:
            if offer.value == what:
                return [offer.tally if str(side) == who else {} for side in self.sides]
        raise AnswerError(UNANSWERED)

    def write(self, tallies: Tallies) -> Written:
        for side, tally in enumerate(tallies):
            for offer in self.offers:
                if all(tally.get(key) == value for key, value in offer.tally.items()):
                    return [(self.name, str(side)), (f"{self.name}-value", offer.value)]
        return [(self.name, NOBODY)] if self.optional else []


@dataclass(frozen=True, eq=False)
class OneMore(Question):
    """A button for each side that adds 1 to its count and saves, ignoring the rest of the form."""

    shape = "one_more"
    stylesheets = ("matches/quick",)
    adds = True

    so_far: Sequence[int] | None = None

    @property
    def saves_at_once(self) -> bool:
        return True

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        tapped = inputs.tapped(self.name)
        if tapped not in [str(side) for side in self.sides]:
            raise AnswerError(UNANSWERED)
        return [1 if str(side) == tapped else None for side in self.sides]

    def write(self, tallies: Tallies) -> Written:
        return []
