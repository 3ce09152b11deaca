"""Reads a cell as a date, in each possible order of day, month and year."""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from babel.dates import get_month_names

from scorepad.i18n.languages import LANGUAGES
from scorepad.storage.models import utc_now

ORDERS = ("dmy", "mdy", "ymd")
# The day that a workbook counts its dates from. Old Mac workbooks use the later one.
EPOCH, MAC_EPOCH = date(1899, 12, 30), date(1904, 1, 1)

_WEEKDAY = r"(?:[^\W\d]+\.?,? (?:den )?)?"
_ZONE = r"(?: ?(?:z|gmt|utc|[a-z]{1,3}t))?(?: ?[-+−][\d:]+)?"
_TIME = rf"(?:,?[ t_](?:klo?\.? )?\d\d?[-:.]\d\d[-\d:.]{{0,16}}(?: ?[ap]\.?m\.?)?{_ZONE})?"
_WORD, _DAY, _YEAR = (
    r"(?P<m>[^\W\d]{3,})\.?",
    r"(?P<d>\d{1,2})(?:\.|st|nd|rd|th|:[ae])?",
    r"(?P<y>\d{4}|\d\d)",
)
_PLAIN = [
    re.compile(_WEEKDAY + pattern + _TIME)
    for pattern in (
        r"(?P<y>\d{4})[-/.](?P<m>\d{1,2}|[^\W\d]{3,})[-/.](?P<d>\d{1,2})",
        r"(?P<y>(?:19|20)\d\d)(?P<m>\d\d)(?P<d>\d\d)",
        rf"{_DAY}[ /-]?{_WORD},?[ ./-]{_YEAR}",
        rf"{_WORD}[ -]{_DAY},?[ -]{_YEAR}",
    )
]
_EITHER_WAY = re.compile(_WEEKDAY + r"(\d{1,2})([-/.]) ?(\d{1,2})[-/. ] ?(\d{4}|\d\d)" + _TIME)
_WITHOUT_A_YEAR = re.compile(r"\d\d?[-./ ]+([^\W\d]{3,4})\.?|([^\W\d]{3})[-.]\d\d")


def readings(cell: str, epoch: date | None = None) -> dict[str, date]:
    """The date that each order gives, for the orders that give one. Empty if it is no date.

    With an `epoch`, a bare day count from a column that lost its date format is a date too.
    """
    text = cell.casefold().removeprefix("'")
    if epoch and re.fullmatch(r"[2-5]\d{4}([.,]\d+)?", text):
        return dict.fromkeys(ORDERS, epoch + timedelta(days=int(text[:5])))
    for pattern in _PLAIN:
        if (found := pattern.fullmatch(text)) and (
            day := _date(found["y"], found["m"], found["d"])
        ):
            return dict.fromkeys(ORDERS, day)
    if not (found := _EITHER_WAY.fullmatch(text)):
        return {}
    first, separator, second, last = found.groups()
    by_order = {"dmy": _date(last, second, first), "mdy": _date(last, first, second)}
    if separator == "-" and len(first) == len(last) == 2:  # As Swedes write it: 24-03-09.
        by_order["ymd"] = _date(first, second, last)
    return {order: day for order, day in by_order.items() if day}


def looks_like_a_date(cell: str) -> bool:
    """Whether the cell is a date, or like "16-Nov", which Excel makes of the result 16-11."""
    short = _WITHOUT_A_YEAR.fullmatch(cell.casefold())
    return (short[1] or short[2])[:3] in _months() if short else bool(readings(cell))


def _date(year: str, month: str, day: str) -> date | None:
    full_year = int(year)
    if len(year) == 2:
        full_year += 2000 if full_year <= utc_now().year % 100 else 1900
    named = _finnish_months().get(re.sub("k(uu|uuta)?$", "", month)) or _months().get(month[:3])
    with suppress(ValueError):
        return date(full_year, named or int(month), int(day))
    return None


@cache  # Loading every language's dates would slow each start.
def _months() -> dict[str, int]:
    return {
        name[:3].casefold(): month
        for language in LANGUAGES.values()
        for month, name in get_month_names(locale=language.locale).items()
    }


@cache
def _finnish_months() -> dict[str, int]:
    """By the whole stem, since "marraskuu" begins like March but is November."""
    names = get_month_names(context="stand-alone", locale="fi")
    return {name.removesuffix("kuu"): month for month, name in names.items()}
