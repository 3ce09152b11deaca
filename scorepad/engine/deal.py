"""A deal as it is entered and stored, and how a match stands between two deals."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from scorepad.core import values
from scorepad.core.text import Text

Deal = dict[str, Any]

State = TypeVar("State")


@dataclass(frozen=True)
class DealField(ABC):
    """A key beside a deal's `tallies`."""

    key: str
    with_points_only: bool = False  # Whether a points-only deal may have it too.

    @abstractmethod
    def fault(self, value: object) -> Text | None: ...


class DealSwitch(DealField):
    def fault(self, value: object) -> Text | None:
        return values.switch_fault(value)


@dataclass(frozen=True, kw_only=True)
class DealChoice(DealField):
    options: tuple[str, ...]

    def fault(self, value: object) -> Text | None:
        return values.choice_fault(value, self.options)


# A game whose deals are written down in steps lists this among its deal's fields.
OPEN = DealSwitch("open")


def is_open(deal: Deal) -> bool:
    """Begun and not finished: it may hold too little, and no match ends on it."""
    return bool(deal.get(OPEN.key))


def opened_or_finished(deal: Deal, *, stays_open: bool) -> Deal:
    """A finished deal leaves `open` out."""
    rest = {key: value for key, value in deal.items() if key != OPEN.key}
    return rest | {OPEN.key: True} if stays_open else rest


class Board(NamedTuple, Generic[State]):
    totals: tuple[int, ...]
    state: State  # Whatever else the game carries from deal to deal. Only the game looks inside.
    played: int = 0
    out: Mapping[int, int] = MappingProxyType({})  # The deal in which each side went out.
