"""Dataclasses without generated code. Compiling that took half of the worker's start."""

from collections.abc import Callable
from typing import Any

_MISSING: Any = object()


class Field:
    name = ""

    def __init__(
        self,
        default: object = _MISSING,
        default_factory: Callable[[], object] | None = None,
        kw_only: bool = False,
    ) -> None:
        self.default, self.default_factory, self.kw_only = default, default_factory, kw_only


field = Field


def dataclass(
    frozen: bool = False, eq: bool = True, kw_only: bool = False, slots: bool = False
) -> Callable[[Any], Any]:
    """`frozen` and `slots` are not enforced. The server runs the same code, and enforces them."""

    def decorate(cls: Any) -> Any:
        by_name = {each.name: each for base in reversed(cls.__mro__) for each in fields(base)}
        for name in cls.__annotations__:
            given = getattr(cls, name, _MISSING)
            own = by_name[name] = given if isinstance(given, Field) else Field(given)
            own.name, own.kw_only = name, own.kw_only or kw_only
        cls._dataclass_fields = list(by_name.values())
        cls.__init__ = _initializer(cls._dataclass_fields)
        if eq:
            cls.__eq__ = lambda one, other: type(one) is type(other) and _same(one, other)
            cls.__hash__ = lambda one: hash(tuple(_values(one).values()))
        return cls

    return decorate


def _initializer(declared: list[Field]) -> Callable[..., None]:
    positional = [each.name for each in declared if not each.kw_only]

    def initialize(self: object, *given: object, **named: object) -> None:
        for index, value in enumerate(given):
            named[positional[index]] = value
        for each in declared:
            if each.name in named:
                setattr(self, each.name, named[each.name])
            else:
                factory = each.default_factory
                setattr(self, each.name, factory() if factory else each.default)

    return initialize


def fields(of: object) -> list[Field]:
    return getattr(of, "_dataclass_fields", [])


def _values(instance: object) -> dict[str, object]:
    return {each.name: getattr(instance, each.name) for each in fields(instance)}


def _same(one: object, other: object) -> bool:
    return _values(one) == _values(other)


def replace(instance: object, **changes: object) -> object:
    return type(instance)(**(_values(instance) | changes))
