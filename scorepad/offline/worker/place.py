"""The calling page's group and link, and `url_for` built on them."""

import json
from typing import Any, NamedTuple

from browser import self as worker  # type: ignore[import-not-found]

from scorepad.offline.worker.match import Json

_ADDRESSES: dict[str, str] = json.loads(worker.facts("addresses"))


class RuleSet(NamedTuple):
    id: int
    game: str
    name: str
    title: str
    preset: str
    rules: Json
    is_default: bool


class Group:
    def __init__(self, public_id: str, edit_key: str, snapshot: Json) -> None:
        self.id = self.public_id = public_id
        self.edit_key = edit_key
        self.snapshot = snapshot  # From `snapshot_of_group`, or empty if the phone has none.
        self.name: str | None = snapshot.get("name")

    @property
    def rule_sets(self) -> list[RuleSet]:
        saved = self.snapshot.get("rule_sets", ())
        return [RuleSet(*(each[key] for key in RuleSet._fields)) for each in saved]


class Place:
    """Stands in for both Flask's `g` and `request`. A worker answers one call at a time."""

    can_score = True

    def enter(self, place: Json, snapshot: Json | None) -> None:
        self.script_root, _, key = place["base"].rpartition("/g/")
        self.csrf: str = place["csrf"]
        self.release: str = place["release"]
        self.runtime: str = place["runtime"]
        self.only_match: str | None = place.get("onlyMatch")
        self.is_secure = place.get("protocol") == "https:"
        self.can_edit = not self.only_match
        self.group = Group(place["group"], key.strip("/"), snapshot or {})
        self.open({})

    def open(self, query: dict[str, str]) -> None:
        self.method, self.args = "GET", query
        self.form: Any = {}

    def post(self, form: Any) -> None:
        self.method, self.form = "POST", form


here = Place()


def url_for(endpoint: str, **values: object) -> str:
    """Like Flask's, but values aren't escaped, so they must be ids, numbers or keys."""
    address = _ADDRESSES[endpoint]
    query = [f"{name}={value}" for name, value in values.items() if f"{{{name}}}" not in address]
    path = here.script_root + address.format(**{"key": here.group.edit_key} | values)
    return f"{path}?{'&'.join(query)}" if query else path
