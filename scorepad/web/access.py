"""Who may see and do what. The group always comes from the address, never from the session."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Blueprint, abort, g, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response
from werkzeug.exceptions import NotFound

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.groups.operations import admit, days_left
from scorepad.matches.operations import matches
from scorepad.serving.table_keys import AnotherTableError, BeyondTheTableError, TableClosedError
from scorepad.storage.models import Group, Match
from scorepad.web.remembered import is_remembered, remember
from scorepad.web.repeats import answer_again, own_replacements

# All that a table's key opens. Each takes a `match_id`, and must show nothing of the rest of the
# group when `g.only_match` is set.
OPEN_TO_TABLES = frozenset(
    {
        "match.show",
        "match.display",
        "match.options",
        "match.whole_sheet",
        "match_rules.show",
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
# A script fetches these, for other groups too, so they don't make a group the latest one opened.
_FETCHED_UNASKED = ("kit.send", "on_the_phone.shell")


def group_blueprint(name: str, prefix: str = "") -> Blueprint:
    """Pages under /g/KEY, which no watcher can post to. Views and templates find in `g`:

    `group`; `can_edit`, with the edit key; `can_score`, with that or the key of a table that is
    still in play; and `only_match`, which with a table's key is the id of its match.
    """
    blueprint = Blueprint(name, __name__, url_prefix=f"/g/<key>{prefix}")
    blueprint.url_value_preprocessor(_take_key)
    blueprint.url_defaults(_put_key)
    blueprint.before_request(_open_group)
    return blueprint


def _take_key(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.key = (values or {}).pop("key")


def _put_key(_endpoint: str, values: dict[str, Any]) -> None:
    if "key" not in values:
        values["key"] = g.key


def _open_group() -> ResponseReturnValue | None:
    if (admission := admit(g.key)) is None:
        return _way_to_new_link() or abort(404)
    group, g.can_edit, g.can_score, g.only_match = admission
    if g.only_match:
        _keep_to_the_table()
    if request.method == "POST":
        _require_scorer()
    if group.deleted_at and request.endpoint not in ("settings.delete", "settings.bring_back"):
        return render_template("group/deleted.html", days_left=days_left(group)), 410
    g.group = group
    if request.method == "GET" and not g.only_match and request.endpoint not in _FETCHED_UNASKED:
        remember(group, g.key)
    return None


def _keep_to_the_table() -> None:
    asked_for = (request.view_args or {}).get("match_id")
    if asked_for not in (None, g.only_match):
        raise AnotherTableError
    if request.endpoint not in OPEN_TO_TABLES:
        raise BeyondTheTableError


def _way_to_new_link() -> Response | None:
    """Only for the browser that replaced the link, since it may never have got the reply."""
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


class MissingError(NotFound):
    """A 404 that can say what is missing, so that nobody blames the group's link."""

    def __init__(self, text: Text) -> None:
        super().__init__()
        self.problem = Problem("not_found", text)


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
    """For a page that a watcher may not even open. A table may, if it is in `OPEN_TO_TABLES`."""

    @wraps(view)
    def guarded(**arguments: Any) -> ResponseReturnValue:
        _require_scorer()
        return view(**arguments)

    return guarded


def match_or_404(match_id: str) -> Match:
    """A discarded match is only for those who keep score."""
    match = matches.find_match(current_group(), match_id) or abort(404)
    if match.discarded and not g.can_score:
        raise MissingError(Text("This match has been discarded."))
    return match


def see_other(address: str) -> Response:
    return redirect(address, 303)
