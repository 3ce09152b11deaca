"""The questions of the deal form. Each asks for one tally field, for all sides at once.

Inputs are named by side (`sweeps-1`), so a missing one can't shift its neighbour's value.
templates/deal/questions.html has a macro for each `shape`.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, NamedTuple

from werkzeug.datastructures import MultiDict
from wtforms import Field
from wtforms.utils import unset_value

from scorepad.core.limits import MAX_NUMBER
from scorepad.core.text import Text
from scorepad.engine import fields
from scorepad.engine.fields import Holders
from scorepad.web.forms.inputs import invalid, typed_number

Tallies = Sequence[dict[str, Any]]
Inputs = Iterable[tuple[str, str]]

UNANSWERED = Text("This one needs an answer.")
_QUICK_TO_TAP = 4
LEFT_BLANK = Text("Fill in every box. Type 0 for none.")


class Question(Field):
    shape: ClassVar[str]

    def __init__(self, asks: Any, entries: Sequence[str], sides: range, **options: Any) -> None:
        super().__init__(**options)
        self.asks = asks
        self.entries = entries  # The ways of entering a deal that it belongs to.
        self.sides = sides
        self.typed: MultiDict[str, str] = MultiDict()

    @property
    def if_unanswered(self) -> Text | None:
        """What to say when it is skipped, unless it may be."""
        return None

    @property
    def offers_rest(self) -> bool:
        """Whether to show what is left of a fixed sum, and offer it to the last side."""
        return False

    def read(self, tallies: Tallies) -> Sequence[Any]:
        """Each side's value, or None for none, given the answers above it."""
        raise NotImplementedError

    def spell(self, tallies: Tallies) -> Inputs:
        """The inputs that would give these tallies."""
        raise NotImplementedError

    def process(self, formdata: Any, data: Any = unset_value, extra_filters: Any = None) -> None:
        if formdata is not None:
            self.typed = formdata
        elif data is not unset_value:
            self.typed = MultiDict(list(self.spell(data)))

    def box(self, side: int, part: str = "") -> str:
        return f"{self.name}-{side}-{part}" if part else f"{self.name}-{side}"

    def text(self, side: int, part: str = "") -> str:
        return self.typed.get(self.box(side, part), "").strip()

    def column(self, tallies: Tallies) -> list[Any]:
        return [tally.get(self.asks.key, 0) for tally in tallies]


class Option(NamedTuple):
    value: str
    column: Sequence[Any]
    label: Text | str | None = None  # A side's name, if None.
    side: int | None = None


class Pick(Question):
    """One tap settles it for everyone: who has it, or how two sides share it."""

    shape = "pick"

    @property
    def if_unanswered(self) -> Text:
        return UNANSWERED

    @property
    def options(self) -> Iterator[Option]:
        is_mark = isinstance(self.asks, fields.Mark)
        if not is_mark and (total := self.asks.total) > 1:
            for second in range(total + 1):
                first = total - second
                yield Option(f"{first}-{second}", [first, second], f"{first}–{second}")
            return
        has = True if is_mark else 1
        for side in self.sides:
            yield Option(str(side), [has if s == side else 0 for s in self.sides], side=side)
        if is_mark and self.asks.holders is Holders.ONE_OR_MORE:
            yield Option("tie", [True, True], Text("Tie"))
        elif self.asks.holders is Holders.ONE_OR_NONE if is_mark else self.asks.partial:
            yield Option("nobody", [0] * len(self.sides), Text("Nobody"))

    def read(self, tallies: Tallies) -> Sequence[Any]:
        for option in self.options:
            if option.value == self.typed.get(self.name):
                return [value or None for value in option.column]
        raise invalid(UNANSWERED)

    def spell(self, tallies: Tallies) -> Inputs:
        return [(self.name, o.value) for o in self.options if o.column == self.column(tallies)]


class Ticks(Question):
    """A mark that several sides can have."""

    shape = "ticks"

    @property
    def if_unanswered(self) -> Text | None:
        if self.asks.holders is Holders.ANY:
            return None
        return Text("Tap who it was. If it was a tie, tap all who tied.")

    def read(self, tallies: Tallies) -> Sequence[Any]:
        marks = [bool(self.text(side)) or None for side in self.sides]
        if not any(marks) and self.if_unanswered:
            raise invalid(self.if_unanswered)
        return marks

    def spell(self, tallies: Tallies) -> Inputs:
        return [(self.box(side), "y") for side, mark in enumerate(self.column(tallies)) if mark]


class Also(Question):
    """One tick for a mark that goes with another, and so needs no side chosen."""

    shape = "also"

    def read(self, tallies: Tallies) -> Sequence[Any]:
        if self.name not in self.typed:
            return [None] * len(self.sides)
        first = self.asks.goes_with
        marks = [tally.get(first.key) for tally in tallies]
        if not any(marks):
            raise invalid(Text("This needs a side chosen under “%(label)s”.", label=first.label))
        return marks

    def spell(self, tallies: Tallies) -> Inputs:
        return [(self.name, "y")] if any(self.column(tallies)) else []


class Steppers(Question):
    """A small count for each side. It shows 0 from the start."""

    shape = "steppers"

    @property
    def offers_rest(self) -> bool:
        whole = isinstance(self.asks, fields.Supply) and not self.asks.partial
        return whole and self.asks.total > _QUICK_TO_TAP

    def read(self, tallies: Tallies) -> Sequence[Any]:
        if not all(map(self.text, self.sides)):
            raise invalid(LEFT_BLANK)
        return [typed_number(self.text(side)) or None for side in self.sides]

    def spell(self, tallies: Tallies) -> Inputs:
        return [(self.box(side), str(count)) for side, count in enumerate(self.column(tallies))]


class Numbers(Steppers):
    """A count for each side that is quicker to type. It starts blank."""

    shape = "numbers"

    @property
    def if_unanswered(self) -> Text:
        return LEFT_BLANK


class Signed(Question):
    """Points, with a ± key because a phone's number pad has no minus."""

    shape = "signed"

    @property
    def if_unanswered(self) -> Text | None:
        return LEFT_BLANK if self.asks.required else None

    def read(self, tallies: Tallies) -> Sequence[Any]:
        return [self._points(side) for side in self.sides]

    def _points(self, side: int) -> int | None:
        sat_out = self.asks.may_sit_out and self.text(side, "out")
        if not self.text(side):
            if self.asks.required and not sat_out:
                raise invalid(LEFT_BLANK)
            return None
        if sat_out:
            raise invalid(Text("Someone who sits out can’t have points too."))
        points = typed_number(self.text(side), least=-MAX_NUMBER)
        return -abs(points) if self.text(side, "minus") else points

    def spell(self, tallies: Tallies) -> Inputs:
        for side, tally in enumerate(tallies):
            points = tally.get(self.asks.key, 0)
            if self.asks.may_sit_out and self.asks.key not in tally:
                yield self.box(side, "out"), "y"
            elif points or self.asks.required:
                yield self.box(side), str(abs(points))
            if points < 0:
                yield self.box(side, "minus"), "y"
