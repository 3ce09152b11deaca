"""Who may see and do what, and the groups that a browser remembers having opened."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from flask import Blueprint, abort, g, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from werkzeug import Response

from scorepad.core.text import Text
from scorepad.groups.operations import admit, days_left, groups_with_keys
from scorepad.matches.operations import matches
from scorepad.storage.models import Group, Match
from scorepad.web.errors import (
    AnotherTableError,
    BeyondTheTableError,
    MissingError,
    TableClosedError,
)
from scorepad.web.repeated_forms import answer_again, own_replacements

# The only endpoints that a table's key opens. Each takes a `match_id`, and must show nothing of the
# rest of the group when `g.only_match` is set.
OPEN_TO_TABLES = frozenset(
    {
        "match.show",
        "match.display",
        "match.options",
        "match.whole_sheet",
        "match.rules",
        "match.captures",
        "deals.act",
        "deals.preview",
        "deals.correct",
        "deals.insert",
        "deals.check",
        "old_forms.refuse",
        "old_forms.convert",
        "ending.end_or_reopen",
        "ending.name_winners",
        "revising.show_log",
        "revising.restore",
        "sharing.match",
    }
)
# Scripts fetch these in the background, for other groups too, so they don't count as a visit.
_BACKGROUND_ENDPOINTS = ("offline.group_snapshot", "offline.shell")

_MOST_REMEMBERED = 60  # They take half of the 4 kB that a cookie holds.


def group_blueprint(name: str, prefix: str = "") -> Blueprint:
    """Make a blueprint for pages under /g/KEY.

    Only those who keep score can post to it.

    Views and templates find these in `g`: `group`; `can_edit`, which is true with the edit key;
    `can_score`, which is also true with the key of a table that is still in play; and `only_match`,
    which with a table's key is the id of its match.
    """
    blueprint = Blueprint(name, __name__, url_prefix=f"/g/<key>{prefix}")
    blueprint.url_value_preprocessor(_pull_key)
    blueprint.url_defaults(_add_key)
    blueprint.before_request(_open_group)
    return blueprint


def _pull_key(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.key = (values or {}).pop("key")


def _add_key(_endpoint: str, values: dict[str, Any]) -> None:
    if "key" not in values:
        values["key"] = g.key


def _open_group() -> ResponseReturnValue | None:
    if (admission := admit(g.key)) is None:
        return _redirect_to_new_link() or abort(404)
    group, g.can_edit, g.can_score, g.only_match = admission
    if g.only_match:
        _require_own_match()
    if request.method == "POST":
        _require_scorer()
    if group.deleted_at and request.endpoint not in ("group.delete", "group.bring_back"):
        return render_template("groups/deleted.html", days_left=days_left(group)), 410
    g.group = group
    if (
        request.method == "GET"
        and not g.only_match
        and request.endpoint not in _BACKGROUND_ENDPOINTS
    ):
        remember(group, g.key)
    return None


def _require_own_match() -> None:
    asked_for = (request.view_args or {}).get("match_id")
    if asked_for not in (None, g.only_match):
        raise AnotherTableError
    if request.endpoint not in OPEN_TO_TABLES:
        raise BeyondTheTableError


def _redirect_to_new_link() -> Response | None:
    """Redirect from a replaced link to its successor, or return None.

    Only the browser that replaced the link is redirected, since it may never have got the reply.
    """
    receipt = own_replacements([g.key]).get(g.key)
    if receipt is None or receipt.new_key is None:
        return None
    if request.endpoint == "sharing.replace":
        return answer_again(receipt)
    has_use_for_it = request.blueprint == "sharing" or not is_remembered(receipt.new_key)
    if request.method != "GET" or not has_use_for_it:
        return None
    path = request.full_path.rstrip("?").replace(g.key, receipt.new_key, 1)
    return see_other(request.script_root + path)


def current_group() -> Group:
    group: Group = g.group
    return group


def require_editor() -> None:
    if g.only_match:
        raise BeyondTheTableError
    _require_scorer()


def _require_scorer() -> None:
    if g.only_match and not g.can_score:
        raise TableClosedError
    if not g.can_score:
        abort(403)


def editors_only(view: Callable[..., ResponseReturnValue]) -> Callable[..., ResponseReturnValue]:
    """Refuse a watcher even a GET. A table's key passes if the view is in `OPEN_TO_TABLES`."""

    @wraps(view)
    def guarded(**arguments: Any) -> ResponseReturnValue:
        _require_scorer()
        return view(**arguments)

    return guarded


def match_or_404(match_id: str) -> Match:
    """Find a match of the current group. A discarded match is a 404 for watchers."""
    match = matches.find_match(current_group(), match_id) or abort(404)
    if match.discarded and not g.can_score:
        raise MissingError(Text("This match has been discarded."))
    return match


def see_other(address: str) -> Response:
    return redirect(address, 303)


class Remembered(NamedTuple):
    group: Group
    key: str

    @property
    def can_edit(self) -> bool:
        return self.key == self.group.edit_key


def remember(group: Group, key: str) -> None:
    """Put the group first in the session's list.

    A view key never replaces an edit key that still works.
    """
    keys = session.get("keys", [])
    best = group.edit_key if group.edit_key in keys else key
    if keys[:1] != [best]:
        others = [other for other in keys if other not in (group.edit_key, group.view_key)]
        session["keys"] = [best, *others][:_MOST_REMEMBERED]
        session.permanent = True


def remember_too(given: list[Remembered]) -> int:
    """Remember these groups without forgetting any. Return how many there was no room for."""
    own = remembered_groups()
    session["keys"] = [one.key for one in own]
    known = {one.group for one in own}
    left_out = [one for one in given if one.group not in known][_MOST_REMEMBERED - len(own) :]
    for one in reversed(given):
        if one not in left_out:
            remember(one.group, one.key)
    return len(left_out)


def is_remembered(key: str) -> bool:
    return key in session.get("keys", [])


def remembered_groups() -> list[Remembered]:
    """Return the groups that this browser has opened, the latest first.

    A key that no longer works is left out, unless this browser replaced it and so may have the new
    one.
    """
    keys = session.get("keys", [])
    working = working_links(keys)
    if replaced := own_replacements({*keys} - {one.key for one in working}):
        new_keys = {key: receipt.new_key for key, receipt in replaced.items()}
        return working_links([new_keys.get(key) or key for key in keys])
    return working


def working_links(keys: list[str]) -> list[Remembered]:
    """Return the groups that these keys still open, in the keys' order."""
    groups = groups_with_keys(keys)
    by_key = {key: each for each in groups for key in (each.edit_key, each.view_key)}
    return [Remembered(by_key[key], key) for key in dict.fromkeys(keys) if key in by_key]


def editable_groups() -> list[Group]:
    return [one.group for one in remembered_groups() if one.can_edit and not one.group.deleted_at]
