"""Patterns on the browser's own engine. Brython's loses named groups, and is large and slow."""

from typing import Any

from browser import self as worker  # type: ignore[import-not-found]

VERBOSE = 64


class Match:
    def __init__(self, groups: dict[str, str | None]) -> None:
        self._groups = groups

    def __getitem__(self, group: str | int) -> str | None:
        return self._groups[str(group)]

    group = __getitem__


class Pattern:
    def __init__(self, pattern: str, flags: int = 0) -> None:
        self._source: str = worker.patterns.translated(pattern, flags == VERBOSE)

    def _matches(self, source: str, text: str) -> list[Match]:
        return [Match(groups) for groups in worker.patterns.matches(source, text)]

    def search(self, text: str) -> Match | None:
        return next(iter(self._matches(self._source, text)), None)

    def fullmatch(self, text: str) -> Match | None:
        return next(iter(self._matches(f"^(?:{self._source})$", text)), None)

    def findall(self, text: str) -> list[Any]:
        """For a pattern without groups."""
        return [match[0] for match in self._matches(self._source, text)]

    def sub(self, replacement: str, text: str) -> str:
        return str(worker.patterns.replaced(self._source, replacement, text))


compile = Pattern


def fullmatch(pattern: str, text: str) -> Match | None:
    return Pattern(pattern).fullmatch(text)


def sub(pattern: str, replacement: str, text: str) -> str:
    return Pattern(pattern).sub(replacement, text)
