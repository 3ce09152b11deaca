"""A workbook keeps a merged cell's text only in the first of its rows."""

from collections.abc import Iterator
from typing import Any

from defusedxml.ElementTree import iterparse
from openpyxl.worksheet.cell_range import CellRange

from scorepad.transfer.game_names import game_named
from scorepad.transfer.old_results import read_title
from scorepad.transfer.spreadsheet.headings import Kind, kind_of
from scorepad.transfer.spreadsheet.table import MAX_COLUMNS

_TOP_ROWS = 20


def fill_merged_titles(rows: list[list[str]], worksheet: Any) -> None:
    """Only titles: a total that is merged over two rows was not scored twice."""
    columns = {
        column
        for row in rows[:_TOP_ROWS]
        for column, cell in enumerate(row[:MAX_COLUMNS])
        if cell and (kind_of(cell) is Kind.GAME or game_named(cell))
    }
    for merged in _merged_ranges(worksheet) if columns else ():
        column, top = merged.min_col - 1, merged.min_row - 1
        if column not in columns or merged.max_col > merged.min_col or top >= len(rows):
            continue
        title = read_title(rows[top][column])
        if not title or kind_of(title) is Kind.GAME:
            continue
        for below in range(top + 1, min(merged.max_row, len(rows))):
            if rows[below][column]:
                break
            rows[below][column] = title


def _merged_ranges(worksheet: Any) -> Iterator[CellRange]:
    """openpyxl tells of them only if it holds every cell in memory."""
    with worksheet._get_source() as xml:
        for _, element in iterparse(xml):
            if element.tag.endswith("}mergeCell"):
                yield CellRange(element.get("ref"))
            element.clear()
