"""A player as the screen shows them: a colour, and what stands in their round face."""

from typing import Protocol

COLOURS = 8


class Person(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def colour(self) -> int: ...
    @property
    def emoji(self) -> str | None: ...


def initial_of(player: Person) -> str:
    return player.name[0].upper()


def face_of(player: Person) -> str:
    return player.emoji or initial_of(player)
