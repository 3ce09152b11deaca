"""The table in a sheet: its rows, and its columns with the kind of cell that each holds."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import groupby
from typing import TypeVar

from scorepad.core.json_values import digest
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt, fold_name
from scorepad.transfer.operations.old_results import LeftOut, Origin, Reason, column_letter
from scorepad.transfer.operations.spreadsheet.cells import Cells
from scorepad.transfer.operations.spreadsheet.dates import looks_like_a_date, readings
from scorepad.transfer.operations.spreadsheet.description import Description, Role
from scorepad.transfer.operations.spreadsheet.headings import (
    SUMS,
    Kind,
    Row,
    filled_rows,
    kind_of,
    likely_header,
    looks_transposed,
)
from scorepad.transfer.operations.spreadsheet.numbers import (
    is_absent,
    is_fraction,
    is_measure,
    is_numeric,
)
from scorepad.transfer.operations.spreadsheet.parts import Part, joined, parts_of
from scorepad.transfer.operations.spreadsheet.phrases import flag_in, is_score_list, named_scores

T = TypeVar("T")

MAX_COLUMNS = 600  # Room for as many players as a group holds.
SUM_LABEL = re.compile(rf"(antall? )?({SUMS})\b( \d{{4}})?[:.]?", re.IGNORECASE)

# These words can describe one match too, so they mark a summary only in front of a row of figures.
_COUNT_LABEL = re.compile(
    rf"({SUMS}|antall?|number of)\b.*|(games |matches )?(won|lost|losses|played|games|matches"
    r"|count|best|worst|vunnet|tapt|spilt|kamper|partier|vunna|förluster|spelade|matcher)[:.]?",
    re.IGNORECASE,
)
_RULE = re.compile(r":?[-=_]{2,}:?")  # A line drawn in text, as under a Markdown header.
_KINDS_OF_CELL_TRIED = 300


class Holds(Enum):
    """The kind of cell that a column mostly holds."""

    NOTHING = auto()
    DATES = auto()
    MEASURES = auto()  # Times and percentages.
    FRACTIONS = auto()
    SCORE_LISTS = auto()  # "16–9"
    NUMBERS = auto()
    NAMED_SCORES = auto()  # "Runa 16, Eskil 12"
    MARKS = auto()  # W and L, or yes and no.
    WORDS = auto()


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    heading: str
    cells: list[str]  # One for each of the table's rows.

    @property
    def letter(self) -> str:
        return column_letter(self.index + 1)

    @property
    def label(self) -> str:
        return excerpt(self.heading) or self.letter

    @property
    def letter_and_label(self) -> str:
        return f"{self.letter} ({self.label})" if self.heading else self.letter

    @property
    def lacks_a_name(self) -> bool:
        return not self.heading or is_numeric(self.heading)

    @cached_property
    def kind(self) -> Kind | None:
        return kind_of(self.heading)

    @cached_property
    def values(self) -> Counter[str]:
        return Counter(cell for cell in self.cells if not is_absent(cell))

    def carried_down(self) -> list[str]:
        """Its cells, with each empty one the same as the one above."""
        above = ""
        return [above := cell or above for cell in self.cells]

    def share(self, test: Callable[[str], object]) -> float:
        """Return the fraction of filled cells that pass. Only the commonest values are tried."""
        tried = self.values.most_common(_KINDS_OF_CELL_TRIED)
        passed = sum(count for cell, count in tried if test(cell))
        return passed / sum(count for _, count in tried) if tried else 0

    def mostly(self, test: Callable[[str], object]) -> bool:
        return self.share(test) >= 1 / 2

    @cached_property
    def holds(self) -> Holds:
        for holds, test in (
            (Holds.DATES, looks_like_a_date),
            (Holds.MEASURES, is_measure),
            (Holds.FRACTIONS, is_fraction),
            (Holds.SCORE_LISTS, is_score_list),
            (Holds.NAMED_SCORES, lambda cell: named_scores(cell)[1:]),
        ):
            if self.mostly(test):
                return holds
        # A column of totals with some words in it still holds numbers, so that the words are
        # reported and the player isn't dropped. One word, such as "x", may even fill most rows.
        words = {cell.casefold() for cell in self.values if not is_numeric(cell)}
        if (numbers := self.share(is_numeric)) and (numbers >= 1 / 3 or len(words) == 1):
            return Holds.NUMBERS
        return Holds.MARKS if self.mostly(flag_in) else Holds.WORDS if words else Holds.NOTHING


@dataclass(frozen=True)
class Table:
    source: Cells
    origin: Origin
    header: Row | None
    above: list[Row]
    rows: list[Row]
    columns: list[Column]  # Those that hold anything.
    left_out: LeftOut
    starts: set[int]  # The number of the first row of each worksheet.

    @property
    def transposed(self) -> bool:
        return self.origin.transposed

    @cached_property
    def headings(self) -> str | None:
        """A digest of the headings, which is the same wherever in the sheet the table stands."""
        headings = [fold_name(column.heading) for column in self.columns]
        return digest(headings) if self.header else None

    def having(self, description: Description, *roles: Role) -> list[Column]:
        uses = description.columns
        return [c for c in self.columns if c.index in uses and uses[c.index].role in roles]

    def read(self, row: Row, column: Column, reader: Callable[[str], T]) -> T | None:
        """Read a cell, or return None if it is empty. A refusal gets the cell's row and column."""
        if is_absent(cell := row.cells[column.index]):
            return None
        try:
            return reader(cell)
        except RefusedError as refusal:
            raise self.refusal(row, column, refusal.problems[0].text) from refusal

    def refusal(self, row: Row, column: Column | None, why: Text) -> RefusedError:
        """Return an error that names the cell as the spreadsheet shows it, even if transposed."""
        if column is None:
            return self.origin.refusal(row.number, why)
        index = row.came_from[column.index] if row.came_from else column.index
        if index is None:
            return self.origin.refusal(row.number, why)
        number, letter = self.origin.row(row.number), column_letter(index + 1)
        if self.transposed:
            number, letter = str(index + 1), column_letter(row.number)
        text = Text("Row %(row)s, column %(column)s: %(why)s", row=number, column=letter, why=why)
        return RefusedError(Problem("unreadable_cell", text))


def find_table(source: Cells, said: Description) -> Table:
    """The table under the headings that are `said`, or else under the likeliest ones."""
    ends = dict(source.worksheets)
    if not (rows := [row for row in filled_rows(source.rows) if row.number not in ends]):
        text = Text("No table was found, since all the cells are empty.")
        raise RefusedError(Problem("no_table", text))
    transposed = said.transposed
    if transposed is None:
        transposed = said.header is None and looks_transposed(rows)
    if transposed:
        rows = filled_rows([list(cells) for cells in zip(*source.rows, strict=True)])
    origin = Origin(transposed, () if transposed else tuple(ends.items()))
    number = likely_header(rows) if said.header is None else said.header
    header = next((row for row in rows if row.number == number), None)
    if number and not header:
        text = Text("Row %(row)s is empty, so it can’t have the headings.", row=str(number))
        raise RefusedError(Problem("no_table", text))
    start = header or next((row for row in rows if row.where()[1:]), rows[0])
    rows = [row for row in rows if not all(_RULE.fullmatch(cell) for cell in row.cells if cell)]
    above = [row for row in rows if row.number < start.number]
    below, titles, unlike = rows[len(above) :], above, list[str]()
    if header:
        below = [row for row in below if row is not header]
        parts, unlike = parts_of(Part(above, header, below), origin)
        titles = [row for part in parts for row in part.above]
        header, below = joined(parts)
        below = [row for row in below if row.cells != header.cells]
    labels = [_sum_label(row) for row in below]
    body = [row for row, label in zip(below, labels, strict=True) if not label]
    left_out = source.left_out | {
        Reason.ABOVE_THE_TABLE: [row.text for row in titles],
        Reason.WORKSHEET: [*source.left_out.get(Reason.WORKSHEET, ()), *unlike],
        Reason.SUMMARY: [label for label in labels if label],
    }
    columns = _columns(header.cells if header else [""] * len(start.cells), body)
    worksheets = groupby(body, lambda row: origin.find(row.number)[0])
    starts = {next(its_rows).number for _, its_rows in worksheets}
    return Table(source, origin, header, above, body, columns, left_out, starts)


def _sum_label(row: Row) -> str | None:
    first, *rest = filled = [cell for cell in row.cells if cell]
    if _COUNT_LABEL.fullmatch(first) and not any(map(str.isalpha, rest)):
        label: str | None = first
    else:
        label = next(filter(SUM_LABEL.fullmatch, filled), None)
    return None if label and row.where(readings) else label


def _columns(headings: list[str], rows: list[Row]) -> list[Column]:
    columns = []
    for index, heading in enumerate(headings):
        column = Column(index, heading, [row.cells[index] for row in rows])
        if heading or column.values:
            columns.append(column)
        if len(columns) > MAX_COLUMNS:
            text = Text("A table can have at most %(most)s columns.", most=MAX_COLUMNS)
            raise RefusedError(Problem("sheet_too_big", text))
    return columns
