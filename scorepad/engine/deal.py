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
    """A key on the deal itself, beside its `tallies`, such as the contract."""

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
    """Whether the deal is begun but not finished. It may be incomplete, and can't end a match."""
    return bool(deal.get(OPEN.key))


def opened_or_finished(deal: Deal, *, stays_open: bool) -> Deal:
    """A copy of the deal with `open` set, or with that key removed if it is finished."""
    rest = {key: value for key, value in deal.items() if key != OPEN.key}
    return rest | {OPEN.key: True} if stays_open else rest


class Board(NamedTuple, Generic[State]):
    """How a match stands between two deals."""

    totals: tuple[int, ...]
    state: State  # Anything else that the game remembers between deals. The engine never reads it.
    played: int = 0
    out: Mapping[int, int] = MappingProxyType({})  # By side: the deal in which it went out.
