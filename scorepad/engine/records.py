"""A game's own records."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple

from scorepad.core.text import Text
from scorepad.engine.deal import Deal


class Span(StrEnum):
    """What a record's figure is added up over."""

    DEAL = "deal"
    MATCH = "match"
    CAREER = "career"  # All of one player's matches.


class Record(NamedTuple):
    """A highest-ever figure for one side: a tally field's count, a measure, or else the points."""

    label: Text
    field: str | None = None
    # A method of the game's scoring: the figure for one side in a finished deal of items.
    measure: Callable[[Any, Deal, int], int] | None = None
    span: Span = Span.DEAL

    @property
    def key(self) -> str:
        """What its feats are stored under."""
        what = self.measure.__name__ if self.measure else self.field or "points"
        return f"{what}/{self.span}"


BEST_DEAL = Record(Text("Best deal"))
