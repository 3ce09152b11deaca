"""The little that scoring needs of `math`. Brython's is 23 kB to download."""

inf = float("inf")


def floor(number: float) -> int:
    return int(number // 1)


def ceil(number: float) -> int:
    return -floor(-number)
