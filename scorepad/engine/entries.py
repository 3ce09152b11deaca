"""The ways in which a deal can be entered."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from scorepad.core.text import Text
from scorepad.engine.board import Board
from scorepad.engine.deal import OPEN, Deal
from scorepad.engine.fields.field import Field
from scorepad.engine.fields.points import POINTS

MAX_ENTRIES = 12  # On one form. The stylesheet has a rule for each, to switch without a script.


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
    # Whether a step that `sets` the deal open has finished it after all, given the board before it.
    finished_when: Callable[[Deal, Board[Any]], bool] | None = None

    @property
    def is_step(self) -> bool:
        return self.saves in (Saves.STEP, Saves.TURN)

    @property
    def leaves_open(self) -> bool:
        return bool(self.sets.get(OPEN.key))


POINTS_ONLY = Entry("points", Text("Points only"), (POINTS,))


def whole_entries(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Those that give a finished deal all at once."""
    return tuple(entry for entry in entries if not (entry.is_step or entry.leaves_open))
