"""WTForms fields that accept what people really type."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from wtforms import (
    DateField,
    Field,
    HiddenField,
    SelectChoice,
    StringField,
    TextAreaField,
    ValidationError,
)
from wtforms.widgets import TextInput

from scorepad.core.limits import MAX_NAME, MAX_NUMBER
from scorepad.core.problems import RefusedError
from scorepad.core.text import Text
from scorepad.core.typed_numbers import read_sum, read_whole_number
from scorepad.core.values import tidy_name, words_fault
from scorepad.engine.rules import Names
from scorepad.groups.operations import time_zones
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import say
from scorepad.matches.operations.matches import day_fault
from scorepad.storage.models import new_secret

_LONGEST_TOKEN = 64


class Wording:
    """Replaces WTForms' translations. The only built-in message that we meet is about choices."""

    def gettext(self, _message: str) -> str:
        return say(Text("Choose one of these."))

    def ngettext(self, singular: str, _plural: str, _n: int) -> str:
        return self.gettext(singular)


def invalid(text: Text) -> ValidationError:
    return ValidationError(say(text))


def choices(labels: Mapping[Any, Text | str]) -> list[SelectChoice]:
    return [SelectChoice(str(value), say(label)) for value, label in labels.items()]


class WholeNumberField(Field):
    """An integer field that takes 0, `−5` and `1 000`, unlike WTForms' own. Blank is None."""

    widget = TextInput()

    def __init__(self, *, least: int = -MAX_NUMBER, required: bool = True, **options: Any) -> None:
        super().__init__(**options)
        self.least = least
        self.required = required

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return "" if self.data is None else str(self.data)

    def read(self, typed: str) -> int:
        return read_whole_number(typed, current_language().decimal_mark, self.least)

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = None
        if typed := next((value for value in valuelist if value.strip()), None):
            try:
                self.data = self.read(typed)
            except RefusedError as refusal:
                raise invalid(refusal.problems[0].text) from refusal

    def pre_validate(self, form: object) -> None:
        if self.required and self.data is None and not self.process_errors:
            raise invalid(Text("Type a number."))


class PointsField(WholeNumberField):
    """A number that may be typed as a sum. It gets the keypad on a page that includes one."""

    def __init__(self, **options: Any) -> None:
        super().__init__(render_kw={"data-keypad": "+ −", "autocomplete": "off"}, **options)

    def read(self, typed: str) -> int:
        return read_sum(typed, current_language().decimal_mark, self.least)


class OfferedNumberField(WholeNumberField):
    """A few numbers to tap, and a box for any other.

    The box comes first in the form, so a typed number wins over a tapped one.
    """

    def __init__(self, *, offered: Iterable[int], **options: Any) -> None:
        super().__init__(**options)
        self.offered = tuple(offered)

    def _value(self) -> str:
        return "" if self.data in self.offered else super()._value()


class SkippableNumberField(OfferedNumberField):
    """A number that may be left blank, which means "no answer".

    With `offers_none`, one more button answers that there is to be no number at all.
    """

    NONE = "none"

    def __init__(self, *, offers_none: bool, **options: Any) -> None:
        super().__init__(**options)
        self.offers_none = offers_none
        self.says_none = False

    def _value(self) -> str:
        return "" if self.says_none else super()._value()

    def process_formdata(self, valuelist: list[str]) -> None:
        answer = next((value for value in valuelist if value.strip()), None)
        self.says_none = self.offers_none and answer == self.NONE
        super().process_formdata([] if self.says_none else valuelist)


class LineField(StringField):
    """One line of ordinary text, tidied. Blank is the empty string."""

    data: str

    def __init__(self, *, longest: int = MAX_NAME, **options: Any) -> None:
        super().__init__(filters=[lambda typed: tidy_name(typed or "")], **options)
        self.longest = longest

    def pre_validate(self, form: object) -> None:
        if fault := words_fault(self.data, self.longest):
            raise invalid(fault)


class ParagraphsField(TextAreaField):
    """Text of several lines. Each line break, which browsers send as CRLF, becomes LF."""

    def __init__(self, **options: Any) -> None:
        super().__init__(filters=[_with_plain_breaks], **options)


def _with_plain_breaks(typed: str | None) -> str:
    return "\n".join((typed or "").strip().splitlines())


class NamesField(Field):
    """A list of names, typed with commas between them."""

    widget = TextInput()

    def as_text(self) -> str:
        return ", ".join(Names.listed(self.data or ()))

    def _value(self) -> str:
        return self.as_text()

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = Names.listed(tidy_name("".join(valuelist[:1])))


class DayField(DateField):
    """A date that a match can have been played on, or any date with `any_day`. Blank is None."""

    def __init__(self, *, any_day: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self.any_day = any_day

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = None
        if typed := "".join(valuelist[:1]).strip():
            try:
                self.data = date.fromisoformat(typed)
            except ValueError as error:
                raise invalid(Text("Write the date as year-month-day.")) from error

    def pre_validate(self, form: object) -> None:
        if self.data and not self.any_day and (fault := day_fault(self.data)):
            raise invalid(fault)


class TokenField(HiddenField):
    """A random token, new in each blank form, by which the server recognises a repeated post."""

    data: str

    def __init__(self, **options: Any) -> None:
        super().__init__(default=new_secret, filters=[_usable_token], **options)


def _usable_token(token: str | None) -> str:
    return token if token and token.isalnum() and len(token) <= _LONGEST_TOKEN else new_secret()


class BrowserZoneField(HiddenField):
    """The browser's time zone, filled in by a script. Without one it is UTC."""

    data: str

    def __init__(self, **options: Any) -> None:
        super().__init__(filters=[lambda name: name if name in time_zones() else "UTC"], **options)
