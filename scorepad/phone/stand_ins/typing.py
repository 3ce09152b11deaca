"""What is left of `typing` once annotations are gone. Brython's is slow to start."""

from collections import namedtuple

Any = ClassVar = Literal = object


def TypeVar(_name: str, **_options: object) -> type:  # noqa: N802 (the standard library's name)
    return object


def get_origin(_annotation: object) -> None:
    """`dataclasses` asks."""


def cast(_kind: object, value: object) -> object:
    return value


class _NamedTuples(type):
    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, object]) -> type:
        declared = super().__new__(cls, name, (), body)
        if not bases:
            return declared
        fields = list(declared.__annotations__)
        defaults = [body[field] for field in fields if field in body]
        made = namedtuple(name, fields, defaults=defaults)  # type: ignore[misc]
        for key, value in body.items():
            if key not in fields and (callable(value) or not key.startswith("__")):
                setattr(made, key, value)
        return made


class NamedTuple(metaclass=_NamedTuples):
    pass


TypedDict = dict
