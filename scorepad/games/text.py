"""Words that the rules hand out untranslated, and the problems they find."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self


class Text:
    """An English message with its parameters. `scorepad.words` translates and fills it in."""

    __slots__ = ("message", "params")

    def __init__(self, message: str, /, **params: object) -> None:
        self.message = message
        self.params = params


class Plural(Text):
    """A message whose form depends on the parameter `num`."""

    __slots__ = ("num", "plural")

    def __init__(self, singular: str, plural: str, num: int, /, **params: object) -> None:
        super().__init__(singular, num=num, **params)
        self.plural = plural
        self.num = num


class Who:
    """A parameter that stands for some sides' names. Not for errors: they may have no match."""

    __slots__ = ("sides",)

    def __init__(self, *sides: int) -> None:
        self.sides = sides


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


class RefusedError(ValueError):
    """The input is illegal, for the reasons in `problems`."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(", ".join(problem.code for problem in problems))
        self.problems = problems


def refuse_any(problems: Iterable[Problem]) -> None:
    if found := tuple(problems):
        raise RefusedError(*found)
