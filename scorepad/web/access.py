"""Who may see and do what. The group always comes from the address, never from the session."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Blueprint, abort, g, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from scorepad.club import groups, matches
from scorepad.club.models import Group, Match
from scorepad.web.remembered import remember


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
    group = groups.find_group(g.key) or abort(404)
    g.can_edit = g.key == group.edit_key
    if request.method == "POST":
        require_editor()
    if group.deleted_at and request.endpoint != "settings.bring_back":
        return render_template("group/deleted.html", days_left=groups.days_left(group)), 410
    g.group = group
    if request.method == "GET":
        remember(group, g.key)
    return None


def current_group() -> Group:
    group: Group = g.group
    return group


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
