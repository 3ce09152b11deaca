"""A date that is spread over three columns: year, month and day."""

from collections.abc import Sequence
from itertools import accumulate

from scorepad.transfer.spreadsheet.columns import Column

_YEAR = ("year", "år", "vuosi")
_MONTH = ("month", "måned", "månad", "mnd", "kuukausi")
_DAY = ("day", "dag", "päivä", "date", "dato", "datum")
_MOST_DAYS = 31


def year_and_month(day: Column, columns: Sequence[Column]) -> list[Column]:
    """Empty unless they stand beside it, and it holds days. Dag is a first name too."""
    if day.heading.casefold() not in _DAY or not day.mostly(_is_a_day):
        return []
    near = {each.heading.casefold(): each for each in columns if abs(each.index - day.index) < 3}
    found = [
        next((near[word] for word in words if word in near), None) for words in (_YEAR, _MONTH)
    ]
    parts = [column for column in found if column]
    return parts if len(parts) == len(found) else []


def whole_dates(day: Column, columns: Sequence[Column]) -> list[str]:
    """The column's cells, with any year and month. Those may be written only where they change."""
    if not (parts := year_and_month(day, columns)):
        return day.cells
    years, months = (accumulate(each.cells, _own_or_above) for each in parts)
    is_moved = map(any, zip(day.cells, *(each.cells for each in parts), strict=True))
    return [
        _joined(year, month, cell.rstrip(".")) if is_written else ""
        for year, month, cell, is_written in zip(years, months, day.cells, is_moved, strict=True)
    ]


def _own_or_above(above: str, cell: str) -> str:
    return cell or above


def _joined(year: str, month: str, day: str) -> str:
    return f"{year}-{month}-{day}" if month.isdecimal() else f"{day} {month} {year}"


def _is_a_day(cell: str) -> bool:
    digits = cell.rstrip(".")
    return len(digits) < 3 and digits.isdecimal() and 1 <= int(digits) <= _MOST_DAYS
