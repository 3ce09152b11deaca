"""Proposing where a sheet's table begins, and which way it runs."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from scorepad.transfer.spreadsheet.dates import readings
from scorepad.transfer.spreadsheet.headings import Kind, kind_of
from scorepad.transfer.spreadsheet.numbers import is_numeric
from scorepad.transfer.spreadsheet.phrases import mark_in, named_scores

SURELY_A_TABLE = 5  # The likeness of one with both dates and headings.

_ROWS_TRIED = 200
_CELLS_TRIED = 60


class Row(NamedTuple):
    number: int  # As the spreadsheet shows it.
    cells: list[str]

    def where(self, test: Callable[[str], object] = bool) -> list[int]:
        """The columns that pass, among the row's first filled ones."""
        filled = islice((at for at, cell in enumerate(self.cells) if cell), _CELLS_TRIED)
        return [at for at in filled if test(self.cells[at])]


def filled_rows(grid: list[list[str]]) -> list[Row]:
    return [Row(number, cells) for number, cells in enumerate(grid, 1) if any(cells)]


def looks_transposed(rows: list[Row]) -> bool:
    """Whether its dates run along one row, with results below them."""
    dated = [row for row in rows[:_ROWS_TRIED] if row.where(readings)]
    return len(dated) == 1 and len(dated[0].where(readings)) > 1 and dated[0] is not rows[-1]


def likeness_to_a_table(grid: list[list[str]]) -> int:
    """0 for an empty grid. Results, dates and headings each add to it."""
    rows = filled_rows(grid)[:_ROWS_TRIED]
    if not _first_result(rows):
        return int(bool(rows))
    return 2 + 2 * any(map(_is_dated_result, rows)) + bool(likely_header(rows))


def likely_header(rows: list[Row]) -> int:
    """The number of the row that best names the cells of the first result. 0 if none does."""
    rows = rows[:_ROWS_TRIED]
    first = _first_result(rows)
    if first is None:
        return max(rows, key=lambda row: (_has_known_headings(row), len(row.where()))).number
    results = set(first.where()) - set(first.where(readings))

    def fit(row: Row) -> tuple[bool, int]:
        words = {row.cells[at] for at in results.intersection(row.where(_is_a_word))}
        return _has_known_headings(row), len(words) - len(row.where(is_numeric))

    least = min(2, len(first.where()))
    above = [row for row in rows if row.number < first.number and len(row.where()) >= least]
    best = max(reversed(above), key=fit, default=None)
    return best.number if best and fit(best) > (False, 0) else 0


def _first_result(rows: list[Row]) -> Row | None:
    tests: tuple[Callable[[Row], object], ...] = (
        _is_dated_result,
        lambda row: row.where(is_numeric)[1:] or row.where(lambda cell: named_scores(cell)[1:]),
        lambda row: row.where(_is_a_result) and row.where()[1:],
    )
    found = (row for test in tests for row in rows if test(row) and not _has_known_headings(row))
    return next(found, None)


def _is_dated_result(row: Row) -> bool:
    return bool(row.where(readings) and (row.where(_is_a_result) or row.where(_is_a_word)[1:]))


def _has_known_headings(row: Row) -> bool:
    kinds = [kind_of(row.cells[at]) for at in row.where(_is_a_word) if not mark_in(row.cells[at])]
    is_known = Kind.DATE in kinds or len([kind for kind in kinds if kind]) > 1
    return is_known and len(row.where()) > 1 and not row.where(readings)


def _is_a_result(cell: str) -> bool:
    return bool(is_numeric(cell) or mark_in(cell) or named_scores(cell)[1:])


def _is_a_word(cell: str) -> bool:
    return not is_numeric(cell) and not readings(cell)
