"""The groups that this browser has opened, kept as their keys in its session cookie."""

from typing import NamedTuple

from flask import session

from scorepad.groups.operations import groups_with_keys
from scorepad.storage.models import Group
from scorepad.web.repeats import own_replacements

_MOST = 30  # A cookie holds about 4 kB.


class Remembered(NamedTuple):
    group: Group
    key: str

    @property
    def can_edit(self) -> bool:
        return self.key == self.group.edit_key


def remember(group: Group, key: str) -> None:
    """Put the group first. A view link never replaces an edit link that still works."""
    keys = session.get("keys", [])
    best = group.edit_key if group.edit_key in keys else key
    if keys[:1] != [best]:
        others = [other for other in keys if other not in (group.edit_key, group.view_key)]
        session["keys"] = [best, *others][:_MOST]
        session.permanent = True


def is_remembered(key: str) -> bool:
    return key in session.get("keys", [])


def remembered_groups() -> list[Remembered]:
    """The latest first, and only those whose keys still work or were replaced from here."""
    keys = session.get("keys", [])
    by_key = _groups_by_key(keys)
    if replaced := own_replacements([key for key in keys if key not in by_key]):
        keys = [replaced[key].new_key if key in replaced else key for key in keys]
        by_key = _groups_by_key(keys)
    return [Remembered(by_key[key], key) for key in dict.fromkeys(keys) if key in by_key]


def _groups_by_key(keys: list[str]) -> dict[str, Group]:
    return {key: g for g in groups_with_keys(keys) for key in (g.edit_key, g.view_key)}


def editable_groups() -> list[Group]:
    return [one.group for one in remembered_groups() if one.can_edit and not one.group.deleted_at]
