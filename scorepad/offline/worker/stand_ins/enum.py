"""Enums whose members have a name and a value. Brython's module is large and slow to start."""

from typing import Any

auto = object


class _Enums(type):
    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, object]) -> type:
        made: Any = super().__new__(cls, name, bases, body)
        for key, value in body.items():
            if key.isupper():
                member = made(value) if issubclass(made, str) else made()
                member.name, member.value = key, value
                setattr(made, key, member)
        return made  # type: ignore[no-any-return]


class Enum(metaclass=_Enums):
    pass


class StrEnum(str, Enum):
    pass
