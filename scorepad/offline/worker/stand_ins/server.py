"""The phone's versions of what the server's forms import from Flask and the database."""

from collections.abc import Iterator, Mapping
from copy import copy
from secrets import token_hex
from typing import Any

from scorepad.offline.worker.place import here
from scorepad.offline.worker.stand_ins.wtforms import Field

g = request = here


class MultiDict(dict[str, str]):
    """Like Werkzeug's, it gives the first value of a name."""

    def __init__(self, pairs: Any = ()) -> None:
        self.pairs = list(pairs.items() if isinstance(pairs, Mapping) else pairs)
        for name, value in self.pairs:
            self.setdefault(name, value)

    def getlist(self, wanted: str) -> list[str]:
        return [value for name, value in self.pairs if name == wanted]


class FlaskForm:
    csrf_token = Field()

    def __init__(self, formdata: MultiDict | None, **given: Any) -> None:
        self.form_errors: list[object] = []
        self._fields: dict[str, Field] = {}
        for ancestor in reversed(type(self).__mro__):
            for name, declared in vars(ancestor).items():
                if isinstance(declared, Field):
                    field = self._fields[name] = copy(declared)
                    typed = formdata.getlist(name) if formdata else None
                    field.process(name, typed, given.get(name))
                    setattr(self, name, field)

    def __iter__(self) -> Iterator[Field]:
        return iter(self._fields.values())

    def __contains__(self, name: str) -> bool:
        return name in self._fields

    def __getitem__(self, name: str) -> Field:
        return self._fields[name]

    @property
    def data(self) -> dict[str, Any]:
        return {field.name: field.data for field in self}

    @property
    def errors(self) -> dict[str, list[str]]:
        return {field.name: field.errors for field in self if field.errors}

    def validate(self) -> bool:
        for field in self:
            field.validate(self)
        return not self.errors


class _OnlyOnTheServerError(Exception):
    pass


BadRequest = ExpiredError = GoneError = StalePageError = _OnlyOnTheServerError
day_fault = parse_qsl = session = urlencode = None  # For forms that a phone does not show.


def new_secret() -> str:
    return token_hex(16)


def time_zones() -> tuple[()]:
    return ()


def refusal_status(_refusal: object) -> int:
    return 422


def games_played(_group_id: object) -> list[list[str]]:
    return list(here.group.snapshot.get("games_played", ()))


def rule_sets(_group_id: object, game: str | None = None) -> list[Any]:
    return [each for each in here.group.rule_sets if game in (None, each.game)]
