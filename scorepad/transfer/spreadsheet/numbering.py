"""Guessing whether numbered columns join rows into matches."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from scorepad.transfer.spreadsheet.columns import Column, Role
from scorepad.transfer.spreadsheet.headings import Kind
from scorepad.transfer.spreadsheet.numbers import is_absent, serial_number
from scorepad.transfer.spreadsheet.table import Table

_COUNTS_BY_CHANCE = 4  # A player's totals could run 1, 2, 3, 4, but hardly further.

Guess = Role | None  # None where it is unclear.


def counts_the_rows(column: Column) -> bool:
    cells = column.filled
    if cells[0] not in ("0", "1") or (column.heading and len(cells) <= _COUNTS_BY_CHANCE):
        return False
    return all(cell == str(number) for number, cell in enumerate(cells, int(cells[0])))


def looks_numbered(column: Column) -> bool:
    """Whether it goes as the numbers of matches or deals do, and as totals hardly would."""
    if column.filled[0] != "1" or not all(map(str.isdecimal, column.values)):
        return False
    steps = list(pairwise(_numbers(column)))
    in_step = all(number in (1, last, last + 1) for last, number in steps)
    if column.heading:  # A player could well win 1, 2 and 1 games in three evenings.
        return in_step and len(column.values) > 2 and len(steps) >= _COUNTS_BY_CHANCE
    return in_step and len(column.values) > 1 and len(steps) > 1


def guess_numbering(
    table: Table, columns: list[Column], *, row_per_player: bool, cautious: bool
) -> dict[Column, Guess]:
    """For columns of match, table, round and deal numbers.

    If `cautious`, rows are joined only where nothing else would explain the numbers.
    """
    deals = [column for column in columns if column.kind is Kind.DEAL]
    rounds = [column for column in columns if column.kind is Kind.ROUND]
    deal = next((each for each in (*deals, *rounds) if each.mostly(serial_number)), None)
    others = [column for column in columns if column is not deal]
    if row_per_player:
        # A number that no two rows share tells rows apart, not matches.
        shared = [column for column in others if len(column.values) < len(column.cells)]
        guesses: dict[Column, Guess] = dict.fromkeys(shared, Role.MATCH)
    else:
        matches = [column for column in others if column.kind is not Kind.TABLE]
        guesses = {column: _match(table, column, deal, cautious) for column in matches}
    if deal:
        beside_match = any(
            role is Role.MATCH and column.kind is not Kind.TABLE for column, role in guesses.items()
        )
        guesses[deal] = _deal(table, deal, beside_match, row_per_player, cautious)
    return dict.fromkeys(columns, Role.IGNORED) | guesses


def _match(table: Table, column: Column, deal: Column | None, cautious: bool) -> Guess:
    if deal:
        return Role.MATCH
    # Equal numbers could mark the deals of a match, or the matches of an evening.
    repeats = sum(last == cell or not cell for last, cell in _within_days(table, column))
    could_be_deals = 3 * repeats >= len(column.cells) and len(column.values) > 1
    return None if could_be_deals and not cautious else Role.IGNORED


def _deal(
    table: Table, column: Column, beside_match: bool, row_per_player: bool, cautious: bool
) -> Guess:
    apart = Role.MATCH if row_per_player else Role.IGNORED
    numbers = _numbers(column)
    steps = list(
        pairwise([number for number, _ in groupby(numbers)] if row_per_player else numbers)
    )
    if beside_match:
        return Role.DEAL
    same_day = ((serial_number(a), serial_number(b)) for a, b in _within_days(table, column))
    if not any(a is not None and b is not None and a < b for a, b in same_day):
        return apart
    if any(number < last for last, number in steps):
        return Role.DEAL if all(number > last or number <= 1 for last, number in steps) else None
    if column.kind is Kind.DEAL and not cautious:
        return Role.DEAL
    return apart if table.date_column or row_per_player else None


def _numbers(column: Column) -> list[int]:
    return [number for number in map(serial_number, column.filled) if number is not None]


def _within_days(table: Table, column: Column) -> Iterator[tuple[str, str]]:
    """Each cell with the one above it, where both are from the same day."""
    days = table.date_column.cells if table.date_column else [""] * len(column.cells)
    today = days[0][:10]  # Without the time of day.
    for day, (last, cell) in zip(days[1:], pairwise(column.cells), strict=True):
        if is_absent(day) or day[:10] == today:
            yield last, cell
        else:
            today = day[:10]
