"""A deal as it is entered and stored, and how a match stands between two deals."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from scorepad.core import values
from scorepad.core.text import Text

Deal = dict[str, Any]

State = TypeVar("State")

NOTE_AND_DEALER = ("note", "dealer")  # The keys that any game's deal may have besides `tallies`.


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

    def set_in(self, deal: Deal, *, on: bool) -> Deal:
        """A copy of the deal with this switch on, or else without its key."""
        rest = {key: value for key, value in deal.items() if key != self.key}
        return rest | {self.key: True} if on else rest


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


# In a game whose sides count apart, a tally is None until it has come. A deal whose tallies have
# all come, but fail the checks across sides, is kept with this switch on.
DISPUTED = DealSwitch("disputed", with_points_only=True)


def missing_in(deal: Deal) -> list[int]:
    """The sides whose tallies haven't come."""
    return [side for side, tally in enumerate(deal["tallies"]) if tally is None]


def sides_in(deal: Deal) -> list[int]:
    """The sides whose tallies have come."""
    return [side for side, tally in enumerate(deal["tallies"]) if tally is not None]


def may_wait(deal: Deal) -> bool:
    """Whether the deal is partly in or disputed, so that a replay may hold back its points."""
    return None in deal["tallies"] or bool(deal.get(DISPUTED.key))


def tallies_of(deal: Deal) -> list[dict[str, Any]]:
    """The deal's tallies, with an empty one for each that hasn't come."""
    return [tally or {} for tally in deal["tallies"]]


def filled(deal: Deal) -> Deal:
    """The deal as an ordinary one: undisputed, and with empty tallies for the missing ones."""
    if not may_wait(deal):
        return deal
    return DISPUTED.set_in(deal, on=False) | {"tallies": tallies_of(deal)}


def without_sides(deal: Deal, sides: Collection[int]) -> Deal:
    """A copy of the deal in which these sides' tallies haven't come."""
    tallies = [None if side in sides else tally for side, tally in enumerate(deal["tallies"])]
    return deal | {"tallies": tallies}


def without_zeros(entered: Mapping[str, Any]) -> dict[str, Any]:
    """A copy without the values that are 0, false or empty, at any depth."""
    nested = {
        key: without_zeros(value) if isinstance(value, dict) else value
        for key, value in entered.items()
    }
    return {key: value for key, value in nested.items() if value}


class Board(NamedTuple, Generic[State]):
    """How a match stands between two deals."""

    totals: tuple[int, ...]
    state: State  # Anything else that the game remembers between deals. The engine never reads it.
    played: int = 0
    out: Mapping[int, int] = MappingProxyType({})  # By side: the deal in which it went out.
    waiting: int = 0  # The deals so far that are partly in or disputed, and so not in `played`.
