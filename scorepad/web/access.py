"""Who may see and do what. The group always comes from the address, never from the session."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Blueprint, abort, g, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response
from werkzeug.exceptions import NotFound

from scorepad.club import groups, matches
from scorepad.club.models import Group, Match
from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.web.remembered import is_remembered, remember
from scorepad.web.repeats import answer_again, own_replacements


def group_blueprint(name: str, prefix: str = "") -> Blueprint:
    """Pages under /g/KEY. Their views find the group in `g`, and only editors can post to them."""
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
    if (group := groups.find_group(g.key)) is None:
        return _way_to_new_link() or abort(404)
    g.can_edit = g.key == group.edit_key
    if request.method == "POST":
        require_editor()
    if group.deleted_at and request.endpoint not in ("settings.delete", "settings.bring_back"):
        return render_template("group/deleted.html", days_left=groups.days_left(group)), 410
    g.group = group
    if request.method == "GET":
        remember(group, g.key)
    return None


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
    if not g.can_edit:
        abort(403)


def editors_only(view: Callable[..., ResponseReturnValue]) -> Callable[..., ResponseReturnValue]:
    """For a page that a watcher may not even open."""

    @wraps(view)
    def guarded(**arguments: Any) -> ResponseReturnValue:
        require_editor()
        return view(**arguments)

    return guarded


def match_or_404(match_id: str) -> Match:
    return matches.find_match(current_group(), match_id) or abort(404)


def see_other(address: str) -> Response:
    return redirect(address, 303)
