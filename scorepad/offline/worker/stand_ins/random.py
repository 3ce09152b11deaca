"""Brython's `random` would bring much of the standard library with it."""

from browser import self as worker  # type: ignore[import-not-found]


class Random:
    """Only a name to import: the fields use it for the demo's simulator, which no phone runs."""


def randrange(stop: int) -> int:
    return int(worker.Math.random() * stop)


def shuffle(items: list[object]) -> None:
    items.sort(key=lambda _: worker.Math.random())
