"""A question asks for one tally field, for all sides at once.

Inputs are named by side (`sweeps-1`), so a missing one can't shift its neighbour's value. Phones
keep these names in their drafts and waiting deals, so they are part of a released format.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Protocol

from scorepad.core.problems import RefusedError
from scorepad.core.text import Text
from scorepad.core.typed_numbers import read_sum

Tallies = Sequence[Mapping[str, Any]]
Written = Iterable[tuple[str, Text | str]]  # Inputs by name. A `Text` is shown translated.

LEFT_BLANK = Text("Fill in every box. Type 0 for none.")


class AnswerError(ValueError):
    """A question is unanswered, or its answer can't be read."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.message)
        self.text = text


def _in_english(text: Text) -> list[str]:
    return [text.message]


@dataclass(frozen=True)
class Inputs:
    """What a form holds, and what it takes to understand it."""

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
        """A number or a sum. A blank is 0."""
        try:
            return read_sum(self.text(name) or "0", self.decimal_mark, least)
        except RefusedError as refusal:
            raise AnswerError(refusal.problems[0].text) from refusal


class Turn(NamedTuple):
    """Whose turn a step is, and where the phone saw that it belonged."""

    side: int
    number: int | None
    replaces: Mapping[str, Any] | None = None  # Without its zeros, if a turn is being changed.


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
    stylesheets: ClassVar[tuple[str, ...]] = ()  # In static/css/pages/, for a rare shape.
    adds: ClassVar[bool] = False  # As a step, it adds to what the deal holds.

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
        """What to say when it is skipped, unless it may be."""
        return None

    @property
    def sum_to_share(self) -> int | None:
        """A fixed sum, of which the form shows what is left and offers it to the last side."""
        return None

    @property
    def keypad(self) -> Sequence[str]:
        """The keys that its boxes have besides the digits: `+`, `−`, or a value such as `+50`."""
        return ()

    @abstractmethod
    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        """Each side's value, or None for none. `above` holds the answers further up the form."""

    def answers(self, inputs: Inputs, above: Tallies) -> Tallies:
        """What it enters for each side. A question with several `keys` overrides this."""
        return [{} if own is None else {self.asks.key: own} for own in self.read(inputs, above)]

    def turn(self, inputs: Inputs) -> Turn | None:
        """The question of an entry that saves a turn says whose it is."""
        return None

    @abstractmethod
    def write(self, tallies: Tallies) -> Written:
        """The inputs that read as these tallies."""

    def box(self, side: int, part: str = "") -> str:
        return f"{self.name}-{side}-{part}" if part else f"{self.name}-{side}"

    def column(self, tallies: Tallies) -> list[Any]:
        return [tally.get(self.asks.key, 0) for tally in tallies]
