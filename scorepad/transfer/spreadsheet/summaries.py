"""Telling sums and counts from matches, which may have no date of their own either."""

from collections.abc import Sequence

from scorepad.transfer.spreadsheet.joining import Line
from scorepad.transfer.spreadsheet.table import SUM_LABEL

_COUNTED_BY_CHANCE = 2  # Rows. Above so few, a real result could equal everyone's wins.


def first_hidden_sum(lines: Sequence[Line], numbered: Sequence[int]) -> Line | None:
    """A line that adds up those since some evening began, or counts everyone's wins or matches.

    A word in one of the `numbered` columns is taken for a label. Each side's figure is
    multiplied by its hash, so that one number stands for a whole line.
    """
    so_far = won = played = 0
    evening_starts = {0: 0}  # Where each begins, by the sum of all the lines above it.
    for index, line in enumerate(lines):
        points = {hash((entry.seat,)): entry.points or 0 for entry in line.entries}
        figures = sum(side * each for side, each in points.items())
        is_a_sum = figures != 0 and index - evening_starts.get(so_far - figures, index) >= 2
        has_a_label = any(map(SUM_LABEL.match, line.row.cells))
        has_a_label |= any(line.row.cells[column].isalpha() for column in numbered)
        if line.is_dated or index == 0:
            if is_a_sum and has_a_label:
                return line
            evening_starts.setdefault(so_far, index)
        else:
            ends_evening = index + 1 == len(lines) or lines[index + 1].is_dated
            is_a_count = index > _COUNTED_BY_CHANCE and figures in (won, played)
            if (is_a_sum and ends_evening) or is_a_count or has_a_label:
                return line
        best = max(points.values())
        so_far, played = so_far + figures, played + sum(points)
        won += sum(side for side, each in points.items() if each == best)
    return None
