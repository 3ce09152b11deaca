"""What every kind of tally field does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.questions.question import Question


@dataclass(frozen=True, eq=False)
class Field(ABC):
    kind: ClassVar[str]

    key: str
    label: Text
    hint: Text | None = None

    @abstractmethod
    def fault(self, value: object) -> Text | None:
        """What is wrong with one side's value, whatever the others hold."""

    def check(self, deal: Deal) -> Iterator[Problem]:
        """What is wrong with all the sides' values together."""
        return iter(())

    @abstractmethod
    def question(self, name: str, sides: range) -> Question:
        """The quickest way to ask for it."""

    @abstractmethod
    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        """Made-up values by side, for the demo and the tests."""

    @property
    def zero_differs_from_none(self) -> bool:
        return False

    def column(self, deal: Deal) -> list[Any]:
        """Each side's value."""
        return [tally.get(self.key, 0) for tally in deal["tallies"]]
