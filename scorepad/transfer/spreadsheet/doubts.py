"""Columns that pass for a player's by themselves, but not beside the others, in any language."""

from collections.abc import Iterator
from itertools import islice, pairwise

from scorepad.core.names import fold_name
from scorepad.transfer.spreadsheet.columns import Column
from scorepad.transfer.spreadsheet.date_parts import year_and_month
from scorepad.transfer.spreadsheet.dates import readings
from scorepad.transfer.spreadsheet.numbers import is_absent
from scorepad.transfer.spreadsheet.phrases import mark_in, names_in
from scorepad.transfer.spreadsheet.table import Table

_ADDS_UP_BY_CHANCE = 2  # Different rows.
_ROWS_TRIED = 300


def doubtful_players(players: list[Column], table: Table) -> Iterator[Column]:
    players = sorted(players, key=lambda column: column.index)
    yield from _seated_twice(players)
    yield from _about_others(players)
    yield from _in_another_table(players, table)
    yield from (column for column in players if _repeats_the_day(column, table))
    if len(players) > 2 and _is_worked_out(players):
        yield players[-1]


def _seated_twice(players: list[Column]) -> Iterator[Column]:
    first: dict[str, Column] = {}
    for column in players:
        other = first.setdefault(fold_name(column.heading), column)
        pairs = zip(column.cells, other.cells, strict=True)
        is_again = column.heading and other is not column
        if is_again and any(not is_absent(one) and not is_absent(two) for one, two in pairs):
            yield column


def _about_others(players: list[Column]) -> Iterator[Column]:
    """Per may play with Per Olav, but hardly Runa and Bo with "Runa bid" and "Bo bid"."""
    names = {fold_name(column.heading) for column in players}
    by_word: dict[str, list[Column]] = {}
    for column in players:
        words = fold_name(column.heading).split()
        if len(words) > 1 and len(names_in(column.heading)) == 1:
            for word, rest in ((words[-1], words[:-1]), (words[0], words[1:])):
                if " ".join(rest) in names and word not in names:
                    by_word.setdefault(word, []).append(column)
    return (column for alike in by_word.values() if len(alike) > 1 for column in alike)


def _in_another_table(players: list[Column], table: Table) -> list[Column]:
    """It begins with the date's heading again, or with labels after an empty column."""
    dates = table.date_column
    for left, column in pairwise(table.columns):
        if len(players) > 2 and column.index > players[1].index and column is not dates:
            is_dated_anew = dates and dates.heading and column.heading == dates.heading
            has_labels = column.filled and not (column.holds_numbers or column.mostly(mark_in))
            if is_dated_anew or (has_labels and column.index > left.index + 1):
                return [player for player in players if player.index > column.index]
    return []


def _repeats_the_day(column: Column, table: Table) -> bool:
    if not (table.date_column and year_and_month(column, table.columns)):
        return False
    pairs = islice(zip(column.cells, table.date_column.cells, strict=True), _ROWS_TRIED)
    return all(
        _plain_number(cell) in {each.day for each in readings(day).values()}
        for cell, day in pairs
        if day
    )


def is_a_ceiling(column: Column, others: list[Column]) -> bool:
    """Whether it holds each row's best total, or the most that could be scored."""
    rows = islice(zip(*(each.cells for each in (column, *others)), strict=True), _ROWS_TRIED)
    gaps = {_plain_number(own) - max(map(_plain_number, rest), default=0) for own, *rest in rows}
    is_constant = len(column.values) == 1 < len(column.filled)
    return gaps == {0} or (is_constant and min(gaps) >= 0)


def _is_worked_out(players: list[Column]) -> bool:
    """Whether the last column is the sum of the others, or the gap between the top two."""
    rows = islice(zip(*(column.cells for column in players), strict=True), _ROWS_TRIED)
    figures = {tuple(map(_plain_number, row)) for row in rows}
    telling = [(rest, last) for *rest, last in figures if last and sum(map(bool, rest)) > 1]
    return len(telling) > _ADDS_UP_BY_CHANCE and (
        all(last == sum(rest) for rest, last in telling)
        or all(abs(last) == max(rest) - sorted(rest)[-2] for rest, last in telling)
    )


def _plain_number(cell: str) -> int:
    return int(cell) if cell.removeprefix("-").isdecimal() and len(cell) < 10 else 0
