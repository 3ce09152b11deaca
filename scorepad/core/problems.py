"""What is wrong with some input, and the exceptions that refuse it."""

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
    """A key has a bad value. `text` names the key, and `fault` is the message without the name."""

    fault: Text


class RepeatWarning(Problem):
    """A deal uses a once-only choice, such as a Yatzy box, that an earlier deal has used."""


class RefusedError(ValueError):
    """The input is illegal, for the reasons in `problems`."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(", ".join(problem.code for problem in problems))
        self.problems = problems


class ConflictError(RefusedError):
    """The request is valid, but conflicts with what is stored now."""


class StaleError(ConflictError):
    """The match is no longer at the version that the request was made against."""


class TooLateError(ConflictError):
    """The request is valid, but the match is over, discarded, or at another deal."""


def refuse_any(problems: Iterable[Problem]) -> None:
    if found := tuple(problems):
        raise RefusedError(*found)
