"""Tokens from the browser's source of randomness."""

from browser import self as worker  # type: ignore[import-not-found]


def token_hex(length: int) -> str:
    return str(worker.randomHex(length))
