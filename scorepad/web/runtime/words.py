"""The languages, as `phone/stand_ins/languages.py` wants them."""

from collections.abc import Callable, Collection
from datetime import date

from babel.messages.pofile import read_po
from babel.numbers import get_group_symbol

from scorepad.core.resources import TRANSLATIONS
from scorepad.i18n.languages import ENGLISH, LANGUAGES, Language

# A deal that was typed in one language can be read in another, and a box can hold a few words.
_LONGEST_TYPED = 24


def described(language: Language) -> dict[str, object]:
    def by_month(write: Callable[[date], str]) -> list[str]:
        days = (date(2222, month, 11) for month in range(1, 13))
        patterns = (write(day).replace(language.weekday(day), "{weekday}") for day in days)
        return [each.replace("2222", "{year}").replace("11", "{day}") for each in patterns]

    a_monday = 1  # Of January 2024.
    return {
        "code": language.code,
        "name": language.name,
        "decimal_mark": language.decimal_mark,
        "group_mark": get_group_symbol(language.locale),
        "day": by_month(language.day),
        "day_in_full": by_month(language.day_in_full),
        "weekday_and_day": by_month(language.weekday_and_day),
        "weekdays": [language.weekday(date(2024, 1, a_monday + day)) for day in range(7)],
        "percent": language.percent(0.11).replace("11", "{0}"),
        "after_z": {chr(letter): sorted_as for letter, sorted_as in language.after_z.items()},
        "last_two": language.listed(["{0}", "{1}"]),
    }


def translations(shown: Language, messages: Collection[str]) -> dict[str, dict[str, list[str]]]:
    """Each message's forms, by language."""
    short = {message for message in messages if len(message) <= _LONGEST_TYPED}
    return {
        code: _forms(language, messages if language is shown else short)
        for code, language in LANGUAGES.items()
    }


def _forms(language: Language, messages: Collection[str]) -> dict[str, list[str]]:
    if language is ENGLISH:
        return {}
    with (TRANSLATIONS / f"{language.code}.po").open("rb") as source:
        catalogue = read_po(source)
    forms = {}
    for entry in catalogue:
        singular = entry.id if isinstance(entry.id, str) else entry.id[0]
        if singular and singular in messages and entry.string and not entry.fuzzy:
            forms[singular] = [entry.string] if isinstance(entry.string, str) else [*entry.string]
    return forms
