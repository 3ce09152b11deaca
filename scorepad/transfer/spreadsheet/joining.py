"""Joining rows: players into a deal or a match, and deals into a match."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from scorepad.core.values import fold_name
from scorepad.transfer.spreadsheet.header import Row
from scorepad.transfer.spreadsheet.lines import Entry


class Line(NamedTuple):
    """A row, or the rows of one deal or match where each player has their own."""

    row: Row
    played_on: date
    is_dated: bool  # Or else it has the date of the row above.
    title: str
    match: tuple[str, ...]  # What its match columns say.
    deal: int | None
    entries: list[Entry]

    @property
    def key(self) -> object:
        return self.played_on, fold_name(self.title), self.match


def players_joined(lines: Iterable[Line]) -> list[Line]:
    """Rows of the same day, game and numbers belong together, until a name comes again."""
    joined: list[Line] = []
    latest: dict[object, tuple[Line, set[str]]] = {}
    for line in lines:
        key = line.key, line.deal
        names = {fold_name(name) for entry in line.entries for name in entry.side if name}
        if key not in latest or names & latest[key][1]:
            joined.append(line._replace(entries=[]))
            latest[key] = joined[-1], set()
        together, seated = latest[key]
        for entry in line.entries:
            together.entries.append(entry._replace(column=len(together.entries)))
        seated |= names
    return joined


def deals_joined(lines: Iterable[Line], *, same_sides: bool) -> Iterator[list[Line]]:
    """With `same_sides`, other players make another match. Otherwise they may sit a deal out."""
    match: list[Line] = []
    for line in lines:
        if match and not _goes_on(match[-1], line, same_sides):
            yield match
            match = []
        match.append(line)
    if match:
        yield match


def _goes_on(last: Line, line: Line, same_sides: bool) -> bool:
    starts_again = line.deal is not None and last.deal is not None and line.deal <= last.deal
    if starts_again or any(entry.points is None for entry in (*last.entries, *line.entries)):
        return False
    has_changed = same_sides and {e.seat for e in line.entries} != {e.seat for e in last.entries}
    return line.key == last.key and not has_changed
