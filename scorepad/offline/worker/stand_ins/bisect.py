"""Finds a place in a sorted list by counting, which is quick enough for a phone's short lists."""

from typing import Any


def bisect_left(items: list[Any], wanted: Any) -> int:
    return len([each for each in items if each < wanted])


def bisect_right(items: list[Any], wanted: Any) -> int:
    return len([each for each in items if each <= wanted])
