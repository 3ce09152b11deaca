"""What is wrong with some input, and the ways to refuse it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from scorepad.core.text import Text


@dataclass(frozen=True)
class Problem:
    """An error or a warning. `deal` counts from 1 and `side` from 0."""

    code: str
    text: Text
    field: str | None = None
    side: int | None = None
    deal: int | None = None

    def in_deal(self, number: int) -> Self:
        return replace(self, deal=number)


@dataclass(frozen=True, kw_only=True)
class InvalidValue(Problem):
    """`text` names the key. Beside the key's own input, `fault` is enough."""

    fault: Text


class RepeatWarning(Problem):
    """A deal uses something that can be used once, and that an earlier deal has used."""


class RefusedError(ValueError):
    """The input is illegal, for the reasons in `problems`."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(", ".join(problem.code for problem in problems))
        self.problems = problems


class ConflictError(RefusedError):
    """The request is legal, but not as things now stand."""


class StaleError(ConflictError):
    """The match is no longer at the version that the request was made against."""


class TooLateError(ConflictError):
    """The match is over or discarded. Nothing speaks against the request itself."""


def refuse_any(problems: Iterable[Problem]) -> None:
    if found := tuple(problems):
        raise RefusedError(*found)
