"""From a spreadsheet file, or pasted cells, to rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import islice, pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from scorepad.core.limits import MEGABYTE
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import tidy_name
from scorepad.transfer.operations.old_results import LeftOut, Reason
from scorepad.transfer.operations.spreadsheet.dates import EPOCH, readings
from scorepad.transfer.operations.spreadsheet.headings import (
    SURELY_A_TABLE,
    likeness_to_a_table,
    without_period,
)
from scorepad.transfer.operations.spreadsheet.numbers import UNCALCULATED

if TYPE_CHECKING:  # openpyxl is slow to load, so that waits until a workbook is read.
    from openpyxl.reader.excel import ExcelReader

MAX_ROWS = 50_000
MAX_CELLS = 1_000_000
MAX_TEXT = 10 * MEGABYTE
MAX_UNPACKED = 20 * MEGABYTE
MAX_ELEMENTS = 400_000  # In a workbook's XML: each costs far more memory than its bytes.

_MAX_SCANNED = 2 * MAX_CELLS  # Empty cells and rows too.
_DELIMITERS = "\t;|,"  # The comma is last, since it also stands inside cells.
_SAMPLE = 20_000  # Characters.
_WORKSHEETS_TRIED = 5
_END_OF = "▲ "  # Among several worksheets, each is followed by a row with this and its name.
_STACKED_NUMBERS = re.compile(r"-?\d+(\r?\n-?\d+)+")
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):\1(\d{1,7})"')
# A formula whose value is text has t="str", and that text may rightly be empty.
_FORMULA = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"(?![^<]* t="str")[^<]*<f\b')
_STRICT = Text("This workbook is saved as Strict Open XML. Save it as an ordinary .xlsx or as CSV.")
NOT_A_SHEET = Problem("not_a_sheet", Text("This file can’t be read. Save it as CSV or xlsx."))
TOO_BIG = Problem(
    "sheet_too_big",
    Text(
        "A sheet can have at most %(rows)s rows, %(cells)s cells and %(text)s MB of text. "
        "A workbook can unpack to %(size)s MB and %(elements)s parts. Split it, or save it as CSV.",
        rows=MAX_ROWS,
        cells=MAX_CELLS,
        text=MAX_TEXT // MEGABYTE,
        size=MAX_UNPACKED // MEGABYTE,
        elements=MAX_ELEMENTS,
    ),
)


class Cells(NamedTuple):
    rows: list[list[str]]
    left_out: LeftOut
    epoch: date = EPOCH

    @property
    def worksheets(self) -> tuple[tuple[int, str], ...]:
        """If there are several: the number of the row that ends each, and its name."""
        ends = ((number, row) for number, row in enumerate(self.rows, 1) if _is_an_end(row))
        return tuple((number, row[0].removeprefix(_END_OF)) for number, row in ends)

    def as_text(self) -> str:
        written = io.StringIO()
        csv.writer(written, dialect="excel-tab").writerows(self.rows)
        return written.getvalue()


def _is_an_end(row: Sequence[object]) -> bool:
    return bool(row) and str(row[0]).startswith(_END_OF) and not any(row[1:])


def read_text(text: str) -> Cells:
    delimiter = max(_DELIMITERS, key=lambda each: _delimiter_score(text[:_SAMPLE], each))
    # Check before parsing, so that one endless row is never held in memory.
    if len(text) > MAX_TEXT or text.count(delimiter) > MAX_CELLS:
        raise RefusedError(TOO_BIG)
    return Cells(_tidied(_parsed(text, delimiter)), {})


def _delimiter_score(sample: str, delimiter: str) -> tuple[int, int]:
    """Score a delimiter: by the rows where it sets a date apart, then by the rows it splits."""
    rows = csv.reader(io.StringIO(sample, newline=""), delimiter=delimiter, skipinitialspace=True)
    split = [row for row in islice(rows, 100) if len(row) > 1]
    return sum(any(readings(cell.strip()) for cell in row) for row in split), len(split)


def _parsed(text: str, delimiter: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    number = 1
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            yield row
            number += 1
    except csv.Error as error:
        why = Text("A quotation mark is never closed, or stands in the middle of a quoted cell.")
        text_with_row = Text("Row %(row)s: %(why)s", row=str(number), why=why)
        raise RefusedError(Problem("broken_quotes", text_with_row)) from error


def read_workbook(content: bytes) -> Cells:
    from openpyxl.reader.excel import ExcelReader

    try:
        _require_safe_size(zipfile.ZipFile(io.BytesIO(content)))
        with warnings.catch_warnings(action="ignore"):  # About styles and other things we skip.
            reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True)
            reader.read()
            return _likeliest_table(reader)._replace(epoch=reader.wb.epoch.date())
    except RefusedError:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a broken file.
        raise RefusedError(NOT_A_SHEET) from error


def _likeliest_table(reader: "ExcelReader") -> Cells:
    """Read the worksheet that looks most like results. A cover or a summary may come first.

    Those whose names differ from its name only by the year or the season are read below it.
    """
    worksheets: Sequence[Any] = reader.wb.worksheets
    visible = [each for each in worksheets if each.sheet_state == "visible"]
    # openpyxl lists merged cells only with every cell in memory, and gives either formulas or
    # their values. So both are looked up in the XML.
    parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}

    def rows_of(*chosen: Any) -> Iterator[Sequence[object]]:
        for worksheet in chosen:
            worksheet.reset_dimensions()  # Some programs write them wrong.
            xml = reader.archive.read(parts[worksheet.title])
            yield from _with_formulas_marked(worksheet.iter_rows(values_only=True), xml)
            if chosen[1:]:
                yield [_END_OF + worksheet.title]

    best, best_rows, best_likeness = [], [], 0
    for worksheet in visible[:_WORKSHEETS_TRIED]:
        rows = _tidied(rows_of(worksheet))
        if (likeness := likeness_to_a_table(rows)) > best_likeness:
            best, best_rows, best_likeness = [worksheet], rows, likeness
        if likeness == SURELY_A_TABLE:
            subject = without_period(worksheet.title)
            best += [x for x in visible if x not in best and without_period(x.title) == subject]
            break
    if best[1:]:
        best_rows = _tidied(rows_of(*best))
    ends = [number for number, _ in Cells(best_rows, {}).worksheets] or [len(best_rows)]
    for worksheet, (start, end) in zip(best, pairwise([0, *ends]), strict=False):
        _fill_merged_words(best_rows[start:end], reader.archive.read(parts[worksheet.title]))
    left_out = {
        Reason.WORKSHEET: [each.title for each in visible if each not in best],
        Reason.HIDDEN_WORKSHEET: [each.title for each in worksheets if each not in visible],
    }
    return Cells(best_rows, left_out)


def _with_formulas_marked(
    rows: Iterable[Sequence[object]], xml: bytes
) -> Iterator[Sequence[object]]:
    """Mark each formula that has no saved value, so that it isn't taken for an empty cell."""
    from openpyxl.utils import column_index_from_string

    formulas: defaultdict[int, set[int]] = defaultdict(set)
    for letters, digits in _FORMULA.findall(xml):
        formulas[int(digits)].add(column_index_from_string(letters.decode()))
    for number, row in enumerate(rows, 1):
        columns = formulas.get(number, ())
        yield [UNCALCULATED if x is None and at in columns else x for at, x in enumerate(row, 1)]


def _fill_merged_words(rows: list[list[str]], xml: bytes) -> None:
    """Copy a merged cell's text down, since a workbook stores it only in the first row.

    Numbers are not copied, since a merged total was scored only once.
    """
    from openpyxl.utils import column_index_from_string

    for letters, first, last in _MERGED_DOWN.findall(xml):
        column, top = column_index_from_string(letters.decode()) - 1, int(first) - 1
        if top < len(rows) and column < len(rows[top]) and rows[top][column][:1].isalpha():
            for below in range(top + 1, min(int(last), len(rows))):
                if rows[below][column]:
                    break
                rows[below][column] = rows[top][column]


def _require_safe_size(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise RefusedError(TOO_BIG)
    elements = 0
    for part in parts:
        with archive.open(part) as unpacked:
            xml = unpacked.read(part.file_size)  # Never more than its declared size.
        if b'="http://purl.oclc.org/ooxml/spreadsheetml/main"' in xml:
            raise RefusedError(Problem("not_a_sheet", _STRICT))
        elements += xml.count(b"<") - xml.count(b"</")
    if elements > MAX_ELEMENTS:
        raise RefusedError(TOO_BIG)


def _tidied(source: Iterable[Sequence[object]]) -> list[list[str]]:
    rows: list[list[str]] = []
    widest = characters = 0
    for row in _without_margins(source):
        widest = max(widest, len(row))
        # A workbook can hold a long text once, and show it in every cell.
        characters += sum(len(cell) for cell in row if isinstance(cell, str))
        if len(rows) >= MAX_ROWS or widest * (len(rows) + 1) > MAX_CELLS or characters > MAX_TEXT:
            raise RefusedError(TOO_BIG)
        rows.append([_as_text(cell) for cell in row])
    return [row + [""] * (widest - len(row)) for row in rows if widest]


def _without_margins(source: Iterable[Sequence[object]]) -> Iterator[Sequence[object]]:
    """Drop trailing empty cells and rows, of which formatting alone can make very many."""
    scanned = empty_rows = 0
    for row in map(list, source):
        if (scanned := scanned + (len(row) or 1)) > _MAX_SCANNED:
            raise RefusedError(TOO_BIG)
        while row and row[-1] in (None, ""):
            row.pop()
        if row:
            yield from [] if _is_an_end(row) else [()] * empty_rows
            yield row
        empty_rows = 0 if row else empty_rows + 1


def _as_text(cell: object) -> str:
    if isinstance(cell, datetime):
        return cell.date().isoformat()
    if isinstance(cell, float) and not cell.is_integer():
        return f"{cell:.4f}"  # With three decimals it would look like thousands.
    if isinstance(cell, str) and "\n" in cell and _STACKED_NUMBERS.fullmatch(cell):
        return "; ".join(cell.split())  # With a space, 116 over 109 would be one number.
    return "" if cell in (None, "NaN", "nan") else tidy_name(str(cell))
