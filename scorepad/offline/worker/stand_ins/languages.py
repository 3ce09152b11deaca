"""`i18n.languages` without Babel: the server sends what Babel would say as patterns."""

import json
import unicodedata
from collections.abc import Iterable
from datetime import date
from typing import Any

from browser import self as worker  # type: ignore[import-not-found]


class Translations:
    def __init__(self, code: str) -> None:
        self._code = code

    def gettext(self, message: str) -> str:
        return worker.translation(self._code, message, 0) or message

    def ngettext(self, singular: str, plural: str, number: int) -> str:
        form = int(number != 1)
        return worker.translation(self._code, singular, form) or (singular, plural)[form]


class Language:
    def __init__(self, described: dict[str, Any]) -> None:
        self.code: str = described["code"]
        self.name: str = described["name"]
        self.decimal_mark: str = described["decimal_mark"]
        self.translations = Translations(self.code)
        self._group_mark: str = described["group_mark"]
        self._described = described
        self._last_two: str = described["last_two"]

    def number(self, number: int) -> str:
        if 0 <= number < 1000:
            return str(int(number))
        return f"{number:,}".replace(",", self._group_mark).replace("-", "−")

    def signed(self, number: int) -> str:
        return f"+{self.number(number)}" if number > 0 else self.number(number)

    def day(self, day: date) -> str:
        return self._written("day", day)

    def day_in_full(self, day: date) -> str:
        return self._written("day_in_full", day)

    def weekday_and_day(self, day: date) -> str:
        return self._written("weekday_and_day", day)

    def _written(self, way: str, day: date) -> str:
        pattern: str = self._described[way][day.month - 1]
        weekday = self._described["weekdays"][day.weekday()]
        return pattern.format(weekday=weekday, day=day.day, year=day.year)

    def percent(self, share: float) -> str:
        # Rounding twice takes away what a float adds to an exact half, which goes to the even side.
        return str(self._described["percent"].format(round(round(share * 100, 9))))

    def sort_key(self, name: str) -> tuple[str, str]:
        after_z = self._described["after_z"]
        in_order = "".join([after_z.get(letter, letter) for letter in name.casefold()])
        letters = unicodedata.normalize("NFD", in_order)
        return "".join([letter for letter in letters if not unicodedata.combining(letter)]), name

    def listed(self, items: Iterable[str]) -> str:
        named = list(items)
        if len(named) < 2:
            return "".join(named)
        return self._last_two.format(", ".join(named[:-1]), named[-1])


LANGUAGES = {each["code"]: Language(each) for each in json.loads(worker.facts("languages"))}
_CURRENT = LANGUAGES[json.loads(worker.facts("language"))]


def current_language() -> Language:
    return _CURRENT
