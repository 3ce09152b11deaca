"""The page that asks: its group, its link, and the addresses that follow from these."""

import json
from typing import Any, NamedTuple

from browser import self as worker  # type: ignore[import-not-found]

_ADDRESSES: dict[str, str] = json.loads(worker.facts("addresses"))


class Group(NamedTuple):
    public_id: str
    name: str | None


class Place:
    """Templates know it as `g`. A worker answers one call at a time, so there is only one."""

    can_score = True

    def enter(self, place: dict[str, Any], group: dict[str, Any] | None) -> None:
        self.script_root, _, key = place["base"].rpartition("/g/")
        self.key: str = key.strip("/")
        self.csrf: str = place["csrf"]
        self.release: str = place["release"]
        self.runtime: str = place["runtime"]
        self.only_match: str | None = place.get("onlyMatch")
        self.can_edit = not self.only_match
        self.group = Group(place["group"], group["name"] if group else None)


here = Place()


def url_for(endpoint: str, **values: object) -> str:
    """Values go in as they are, so they must be ids, numbers or keys."""
    address = _ADDRESSES[endpoint]
    query = [f"{name}={value}" for name, value in values.items() if f"{{{name}}}" not in address]
    path = here.script_root + address.format(key=here.key, **values)
    return f"{path}?{'&'.join(query)}" if query else path
