"""How a match stands between two deals."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

State = TypeVar("State")


class Board(NamedTuple, Generic[State]):
    totals: tuple[int, ...]
    state: State  # Whatever else the game carries from deal to deal. Only the game looks inside.
    played: int = 0
    out: Mapping[int, int] = MappingProxyType({})  # The deal in which each side went out.
