"""Telling sums, averages and counts from matches, which may have no date of their own either."""

import re
from collections.abc import Collection, Iterator, Sequence
from operator import add, sub
from typing import NamedTuple

from scorepad.core.problems import RefusedError
from scorepad.core.text import Text
from scorepad.transfer.spreadsheet.headings import AVERAGE_WORDS, TOTAL_WORDS, WINS_WORDS
from scorepad.transfer.spreadsheet.numbers import is_numeric
from scorepad.transfer.spreadsheet.rows import Row, cell_problem

_SUMS = f"{TOTAL_WORDS}|{AVERAGE_WORDS}|{WINS_WORDS}"
_LABEL = re.compile(rf"(antall? )?({_SUMS})\b( \d{{4}})?[:.]?", re.IGNORECASE)
# These can be said of one match too, so they are labels only in front of a row of figures.
_COUNT = re.compile(
    rf"((number of|antall?|games|matches|kamper|matcher|partier|total|totalt) )?({_SUMS}"
    r"|won|lost|losses|played|games|matches|count|draws|ties|best|worst|highest|lowest|max|min"
    r"|median|points|win rate|win ?%|vunnet|vunne|tapt|tap|spilt|spilte|kamper|partier|poeng|beste"
    r"|høyeste|laveste|vunna|vunnit|förluster|spelade|spelat|matcher|poäng|bästa|högsta|lägsta)"
    r"( (games|matches|kamper|matcher|partier|score|points))?[:.]?",
    re.IGNORECASE,
)
_COUNTED_BY_CHANCE = 2  # Rows. Above so few, a real result could equal everyone's wins.


class Figures(NamedTuple):
    row: Row
    totals: Sequence[int | None]  # One for each player's column.
    is_dated: bool
    has_stray_words: bool  # Words where the matches have a number, or nothing.


def is_label(cell: str) -> bool:
    return bool(_LABEL.fullmatch(cell))


def summary_labels(
    rows: Sequence[Row], date_column: int | None, name_columns: Collection[int]
) -> Iterator[str | None]:
    """For each row. Where players have rows, one label can stand for everyone's sums below it."""
    above = None
    for row in rows:
        label = _label(row, date_column, name_columns)
        if len(name_columns) == 1 and date_column is not None and row.cells[date_column]:
            has_a_name = any(row.cells[column][:1].isalpha() for column in name_columns)
            above = label if has_a_name or not any(map(is_numeric, row.cells)) else None
        yield label or above


def _label(row: Row, date_column: int | None, name_columns: Collection[int]) -> str | None:
    if date_column is not None and (in_place_of_date := row.cells[date_column]):
        is_summary = _LABEL.match(in_place_of_date) or _COUNT.fullmatch(in_place_of_date)
        return in_place_of_date if is_summary else None
    first, *figures = filter(None, row.cells)
    is_a_name = first.casefold() in ("max", "min") and row.cells.index(first) in name_columns
    if _COUNT.fullmatch(first) and not is_a_name and not any(map(str.isalpha, figures)):
        return first
    return next(filter(is_label, row.cells), None)


def refuse_hidden_summaries(rows: Sequence[Figures], column: int) -> None:
    """A wrong guess would add or lose a match, so ask, and point at that `column`."""
    so_far = won = played = (0,) * len(rows[0].totals)
    evening_starts = {so_far: 0}  # By the sums of all the rows above them.
    for index, figures in enumerate(rows):
        totals = tuple(total or 0 for total in figures.totals)
        sums_from = evening_starts.get(tuple(map(sub, so_far, totals)), index)
        is_a_sum = any(totals) and index - sums_from >= 2
        if figures.is_dated:
            if is_a_sum and any(map(is_label, figures.row.cells)):
                raise looks_like_a_sum(figures.row, column)
            evening_starts.setdefault(so_far, index)
        else:
            ends_evening = index + 1 == len(rows) or rows[index + 1].is_dated
            counts = index > _COUNTED_BY_CHANCE and totals in (won, played)
            is_labelled = figures.has_stray_words or any(map(_LABEL.match, figures.row.cells))
            if (is_a_sum and ends_evening) or counts or is_labelled:
                raise looks_like_a_sum(figures.row, column)
        best = max(totals)
        so_far = tuple(map(add, so_far, totals))
        won = tuple(map(add, won, (total == best for total in figures.totals)))
        played = tuple(map(add, played, (total is not None for total in figures.totals)))


def looks_like_a_sum(row: Row, column: int) -> RefusedError:
    why = Text("This row looks like a sum of others. Write Total here, or a date if it is a match.")
    return RefusedError(cell_problem(row, column, why))
