"""The parts of `functools` that the rules use. Brython's brings a dozen modules with it."""

from collections.abc import Callable
from typing import Any

Function = Callable[..., Any]


class cached_property:  # noqa: N801 (the standard library's name)
    def __init__(self, function: Function) -> None:
        self.function = function

    def __get__(self, instance: object, _owner: object = None) -> Any:
        if instance is None:
            return self
        value = self.function(instance)
        setattr(instance, self.function.__name__, value)
        return value


def lru_cache(maxsize: int) -> Callable[[Function], Function]:
    """When the cache is full it is emptied, which is cheaper than keeping it in order."""

    def decorate(function: Function) -> Function:
        answers: dict[object, object] = {}

        def cached(*given: object) -> object:
            if given not in answers:
                if len(answers) >= maxsize:
                    answers.clear()
                answers[given] = function(*given)
            return answers[given]

        return cached

    return decorate


cache = lru_cache(1_000_000)


def partial(function: Function, *first: object, **preset: object) -> Function:
    return lambda *given, **named: function(*first, *given, **(preset | named))
