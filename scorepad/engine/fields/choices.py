"""Things that have one of a few named values."""

from collections.abc import Mapping
from dataclasses import dataclass

from scorepad.core import values
from scorepad.core.text import Text
from scorepad.engine.fields.field import Field


@dataclass(frozen=True, eq=False, kw_only=True)
class OneOf(Field):
    """A game says how it is asked for, and how many sides can have it."""

    kind = "choice"

    options: Mapping[str, Text]

    def fault(self, value: object) -> Text | None:
        return values.choice_fault(value, self.options)
