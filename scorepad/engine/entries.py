"""The ways in which a deal can be entered."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from scorepad.core.text import Text
from scorepad.engine.fields.field import Field
from scorepad.engine.fields.points import POINTS

MAX_ENTRIES = 12  # On one form. The stylesheet has a rule for each, to switch without a script.


@dataclass(frozen=True, eq=False)
class Entry:
    """One way to enter a deal: the tally fields it asks for, and what it sets on the deal."""

    key: str
    label: Text
    fields: tuple[Field, ...]
    sets: Mapping[str, object] = field(default_factory=dict)


POINTS_ONLY = Entry("points", Text("Points only"), (POINTS,))
