"""Joining rows: players into a deal or a match, and deals into a match."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from scorepad.core.names import fold_name
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.transfer.spreadsheet.lines import Entry
from scorepad.transfer.spreadsheet.rows import Row

_RISES_BY_CHANCE = 7  # Points that rise more often than this, and never fall, are hardly points.


class Line(NamedTuple):
    """A row, or the rows of one deal or match where each player has their own."""

    row: Row
    played_on: date
    title: str
    match: tuple[str, ...]  # What its match columns say.
    deal: int | None
    entries: list[Entry]


class RunningTotalsError(RefusedError):
    def __init__(self) -> None:
        text = Text(
            "The figures only rise from deal to deal. "
            "Say whether they are each deal’s points, or the totals so far."
        )
        super().__init__(Problem("running_totals", text, "deals"))


def seat_of(entry: Entry) -> object:
    """What is the same for one side in every row."""
    if not any(entry.side):
        return entry.column
    return frozenset(fold_name(name or "") for name in entry.side)


def players_joined(lines: Iterable[Line]) -> list[Line]:
    """Rows of the same day, game and numbers belong together, until a name comes again."""
    joined: list[Line] = []
    latest: dict[object, tuple[Line, set[str]]] = {}
    for line in lines:
        key = line.played_on, fold_name(line.title), line.match, line.deal
        names = {fold_name(name) for name in line.entries[0].side if name}
        if key not in latest or names & latest[key][1]:
            joined.append(line._replace(entries=[]))
            latest[key] = joined[-1], set()
        together, seated = latest[key]
        together.entries.append(line.entries[0]._replace(column=len(together.entries)))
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
    if (line.played_on, line.match) != (last.played_on, last.match):
        return False
    if fold_name(line.title) != fold_name(last.title):
        return False
    if line.deal is not None and last.deal is not None and line.deal <= last.deal:
        return False
    if any(entry.points is None for entry in (*last.entries, *line.entries)):
        return False
    seats, last_seats = set(map(seat_of, line.entries)), set(map(seat_of, last.entries))
    return not same_sides or seats == last_seats


def look_like_running_totals(matches: Sequence[Sequence[Sequence[int | None]]]) -> bool:
    """Each match is given as its deals. A few falls are allowed, for games with penalties."""
    steps = [
        after - before
        for deals in matches
        for earlier, later in pairwise(deals)
        for before, after in zip(earlier, later, strict=True)
        if before is not None and after is not None
    ]
    rises, falls = sum(step > 0 for step in steps), sum(step < 0 for step in steps)
    return rises > _RISES_BY_CHANCE * (falls + 1)


def as_points(running: Sequence[Sequence[int | None]]) -> Iterator[tuple[int | None, ...]]:
    so_far = [0] * len(running[0])
    for totals in running:
        pairs = list(zip(so_far, totals, strict=True))
        yield tuple(None if total is None else total - before for before, total in pairs)
        so_far = [before if total is None else total for before, total in pairs]
