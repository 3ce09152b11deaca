"""The languages: their catalogues, numbers, dates and alphabets."""

import io
import unicodedata
from collections.abc import Iterable
from contextvars import ContextVar
from datetime import date, datetime
from functools import cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations

from babel import Locale
from babel.dates import format_date, format_skeleton, format_time
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent, get_decimal_symbol

from scorepad.core.resources import TRANSLATIONS


class Language:
    def __init__(self, code: str, name: str, locale: str, last_letters: tuple[str, ...]) -> None:
        self.code = code
        self.name = name
        self.locale = Locale.parse(locale)
        self.after_z = {
            ord(letter): chr(ord("z") + 1 + place)
            for place, alike in enumerate(last_letters)
            for letter in alike
        }
        self.number = lru_cache(maxsize=4096)(self._number)
        self.day = lru_cache(maxsize=4096)(self._day)
        self.percent = lru_cache(maxsize=4096)(self._percent)

    @cached_property
    def decimal_mark(self) -> str:
        return get_decimal_symbol(self.locale)

    @cached_property
    def translations(self) -> NullTranslations:
        if self is ENGLISH:
            return NullTranslations()
        # Compiled in memory, so there is no build step and nothing to go stale.
        compiled = io.BytesIO()
        with (TRANSLATIONS / f"{self.code}.po").open("rb") as source:
            write_mo(compiled, read_po(source))
        compiled.seek(0)
        return GNUTranslations(compiled)

    def _number(self, number: int) -> str:
        return format_decimal(number, locale=self.locale).replace("-", "−")

    def signed(self, number: int) -> str:
        return f"+{self.number(number)}" if number > 0 else self.number(number)

    def _percent(self, share: float) -> str:
        return format_percent(share, locale=self.locale)

    def _day(self, day: date) -> str:
        return format_date(day, locale=self.locale)

    def day_in_full(self, day: date) -> str:
        return format_date(day, "full", self.locale)

    def weekday(self, day: date) -> str:
        return format_date(day, "EEEE", self.locale)

    def weekday_and_day(self, day: date) -> str:
        return f"{self.weekday(day)} {format_skeleton('MMMMd', day, locale=self.locale)}"

    def short_day(self, day: date) -> str:
        return format_skeleton("MMMd", day, locale=self.locale)

    def month(self, day: date) -> str:
        return format_date(day, "LLL", self.locale)

    def moment(self, moment: datetime) -> str:
        return f"{self.day(moment.date())} {format_time(moment, 'short', locale=self.locale)}"

    def listed(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self.locale)

    def sort_key(self, name: str) -> tuple[str, str]:
        """Return a key that sorts names by this language's alphabet.

        Other accents only break ties.
        """
        letters = unicodedata.normalize("NFD", name.casefold().translate(self.after_z))
        return "".join(letter for letter in letters if not unicodedata.combining(letter)), name


ENGLISH = Language("en", "English", "en_GB", ())
LANGUAGES = {
    "en": ENGLISH,
    "nb": Language("nb", "Norsk", "nb_NO", ("æä", "øö", "å")),
    "sv": Language("sv", "Svenska", "sv_SE", ("å", "äæ", "öø")),
}


# A page reads the language hundreds of times, and a ContextVar is far quicker than Flask's `g`.
_chosen = ContextVar("language", default=ENGLISH)


def use_language(language: Language) -> None:
    _chosen.set(language)


def current_language() -> Language:
    return _chosen.get()
