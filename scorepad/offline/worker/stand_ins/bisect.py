"""Finding a place in a sorted list. A phone's lists are short, so it counts."""

from typing import Any


def bisect_left(items: list[Any], wanted: Any) -> int:
    return len([each for each in items if each < wanted])


def bisect_right(items: list[Any], wanted: Any) -> int:
    return len([each for each in items if each <= wanted])
