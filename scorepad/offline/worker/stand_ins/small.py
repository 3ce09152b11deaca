"""Names from standard modules of which the rules use only one or two."""

from typing import Any

# From `collections.abc`. With the annotations gone, all but one only make type aliases.
Callable = Generator = Iterable = Iterator = Sequence = object
Mapping = MappingProxyType = dict


class ABC:
    pass


def abstractmethod(method: object) -> object:
    return method


class Counter(dict[Any, int]):
    def __init__(self, counted: Any) -> None:
        for each in counted:
            self[each] = self[each] + 1

    def __missing__(self, _key: object) -> int:
        return 0


class defaultdict(dict[Any, Any]):  # noqa: N801 (the standard library's name)
    def __init__(self, make: Any) -> None:
        self.make = make

    def __missing__(self, key: object) -> Any:
        self[key] = made = self.make()
        return made


def copy(original: Any) -> Any:
    twin = object.__new__(type(original))
    for name, value in vars(original).items():
        setattr(twin, name, value)
    return twin


def islice(items: Any, most: int) -> Any:
    return (each for _, each in zip(range(most), items, strict=False))


def permutations(items: Any, length: int) -> list[tuple[Any, ...]]:
    """For items that all differ."""
    if not length:
        return [()]
    shorter = permutations(items, length - 1)
    return [(*start, each) for start in shorter for each in items if each not in start]
