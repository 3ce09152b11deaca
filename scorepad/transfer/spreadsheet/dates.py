"""Dates as they stand in a spreadsheet, and settling which part is the day."""

import re
from contextlib import suppress
from datetime import date, timedelta

from babel.dates import get_month_names

from scorepad.club.models import utc_now
from scorepad.i18n.languages import LANGUAGES

ORDERS = ("dmy", "mdy", "ymd")

_MONTHS = {
    name[:3].casefold(): month
    for language in LANGUAGES.values()
    for month, name in get_month_names(locale=language.locale).items()
}
# Told by more than three letters, since "marraskuu" is November.
_FINNISH_MONTHS = {
    name.removesuffix("kuu"): month
    for month, name in get_month_names(context="stand-alone", locale="fi").items()
}
_WEEKDAY = r"(?:[^\W\d]+\.?,? (?:den )?)?"
_TIME = r"(?:,?[ t](?:klo?\.? )?\d{1,2}[:.]\d\d[\d:.]*(?: ?[ap]m)?(?:z| ?[+-][\d:]+)?)?"
_WORD, _DAY, _YEAR = (
    r"(?P<m>[^\W\d]{3,})\.?",
    r"(?P<d>\d{1,2})(?:\.|st|nd|rd|th|:[ae])?",
    r"(?P<y>\d{4}|\d\d)",
)
_PLAIN = [
    re.compile(_WEEKDAY + pattern + _TIME)
    for pattern in (
        r"(?P<y>\d{4})[-/.](?P<m>\d{1,2})[-/.](?P<d>\d{1,2})",
        r"(?P<y>(?:19|20)\d\d)(?P<m>\d\d)(?P<d>\d\d)",
        rf"{_DAY}[ -]?{_WORD},?[ -]{_YEAR}",
        rf"{_WORD} {_DAY},? {_YEAR}",
    )
]
_EITHER_WAY = re.compile(_WEEKDAY + r"(\d{1,2})([-/.]) ?(\d{1,2})[-/. ] ?(\d{4}|\d\d)" + _TIME)
_EXCEL_EPOCH = date(1899, 12, 30)


def readings(cell: str, *, serials: bool = False) -> dict[str, date]:
    """The date that each order gives, for the orders that give one. Empty if it is no date.

    With `serials`, a bare day count from a column that lost its date format is a date too.
    """
    text = cell.casefold().removeprefix("'")
    if serials and re.fullmatch(r"[2-5]\d{4}([.,]\d+)?", text):
        return dict.fromkeys(ORDERS, _EXCEL_EPOCH + timedelta(days=int(text[:5])))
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


def _date(year: str, month: str, day: str) -> date | None:
    full_year = int(year)
    if len(year) == 2:
        full_year += 2000 if full_year <= utc_now().year % 100 else 1900
    named = _FINNISH_MONTHS.get(re.sub("k(uu|uuta)?$", "", month)) or _MONTHS.get(month[:3])
    with suppress(ValueError):
        return date(full_year, named or int(month), int(day))
    return None
