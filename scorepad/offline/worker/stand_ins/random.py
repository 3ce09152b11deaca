"""Brython's `random` would bring much of the standard library with it."""

from browser import self as worker  # type: ignore[import-not-found]


class Random:
    """The fields name it, for the demo's simulator."""


def randrange(stop: int) -> int:
    return int(worker.Math.random() * stop)


def shuffle(items: list[object]) -> None:
    items.sort(key=lambda _: worker.Math.random())
