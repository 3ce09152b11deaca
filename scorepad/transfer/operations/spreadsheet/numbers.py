"""Telling totals from the other figures in a sheet, and reading them."""

import re
from collections.abc import Iterable
from decimal import Decimal

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.typed_numbers import read_sum, read_whole_number
from scorepad.core.values import excerpt
from scorepad.transfer.operations.spreadsheet.dates import looks_like_a_date, readings

# This is loose, so that a typo such as "1O", "16*" or "16,5" is reported and not skipped as text.
_NUMERIC = re.compile(r"['(]?[-+−–]? ?\d[\d .,'’]*(\w|[eE][-+]?\d+|[*!?]+)?\)?")
_SUM = re.compile(r"['=]?[-+−–]? ?\d[\d ]*([-+−–] ?-?\d[\d ]*)+\+?")
_GROUPED = re.compile(r"\d([.,])(?!000)\d{3}$")
_SCIENTIFIC = re.compile(r"-?[0-9]([.,][0-9]{1,20})?[eE][-+][0-9]{1,2}")
_FRACTION = re.compile(r"'?[-+−–]?(0?[.,]\d+|\d+[.,](\d{1,2}|\d{4,}))")
_MEASURE = re.compile(r"[-+−–]?[\d.,]+ ?(%|h|t|min)|\d+:\d\d(:\d\d)?( ?[ap]m)?", re.IGNORECASE)
UNCALCULATED = "=?"  # Stands for a workbook's formula that was saved without its value.
_ABSENT = ("", "-", "–", "—")


def is_absent(cell: str) -> bool:
    return cell in _ABSENT


def is_numeric(cell: str) -> bool:
    if len(cell) < 40 and _NUMERIC.fullmatch(cell):
        return len(cell) < 5 or not readings(cell)
    # Without a plus, "16-9" is more likely a result than a sum.
    return cell == UNCALCULATED or ("+" in cell and bool(_SUM.fullmatch(cell)))


def is_fraction(cell: str) -> bool:
    cell = _written_out(cell)
    return bool(_FRACTION.fullmatch(cell)) and not re.search(r"[.,]0+$", cell)


def is_measure(cell: str) -> bool:
    """Whether the cell is a percentage or a time."""
    return bool(_MEASURE.fullmatch(cell))


def decimal_mark_in(cells: Iterable[str]) -> str | None:
    """Infer the decimal mark, or return None if the cells don't show it.

    A total such as 1,485 shows that the comma groups digits, which settles 5,000 too.
    """
    grouping = {found[1] for cell in cells if (found := _GROUPED.search(cell))}
    return {",": ".", ".": ","}[grouping.pop()] if len(grouping) == 1 else None


def refuse_a_date(cell: str) -> None:
    if looks_like_a_date(cell):
        why = Text(
            "“%(cell)s” is a date. Excel turns a result such as 16-11 into one. "
            "Format the column as text, and type the result again.",
            cell=cell,
        )
        raise RefusedError(Problem("unreadable_cell", why))


def read_total(cell: str, decimal_mark: str | None) -> int:
    refuse_a_date(cell)
    if cell.isalpha():
        why = Text(
            "“%(cell)s” is not a whole number. Empty the cell for someone who didn’t play.",
            cell=excerpt(cell),
        )
        raise RefusedError(Problem("unreadable_cell", why))
    if _SCIENTIFIC.fullmatch(cell):
        return read_whole_number(_written_out(cell), ".")
    if _SUM.fullmatch(cell):
        return read_sum(cell.lstrip("'="), decimal_mark or ".")
    return read_whole_number(cell.removeprefix("'"), decimal_mark)


def serial_number(cell: str) -> int | None:
    """The number of a deal or a place, also as `3.`, `3rd`, `3.0` or `Giv 3`."""
    found = re.fullmatch(r"\D{0,12}(\d{1,9})([.,]0*|st|nd|rd|th|:[ae])?", _written_out(cell))
    return int(found[1]) if found else None


def _written_out(cell: str) -> str:
    is_scientific = _SCIENTIFIC.fullmatch(cell)
    return f"{Decimal(cell.replace(',', '.')).normalize():f}" if is_scientific else cell
