"""Links and QR codes for a group or a match, and replacing a link."""

from typing import Any

from flask import Response, flash, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.core.text import Text
from scorepad.groups.forms import ReplaceLinkForm
from scorepad.groups.operations import replace_edit_key, replace_view_key
from scorepad.i18n.words import say
from scorepad.matches.display.view import MatchView
from scorepad.web.access import (
    current_group,
    editors_only,
    group_blueprint,
    match_or_404,
    require_editor,
    see_other,
)
from scorepad.web.addresses import is_loopback, qr_code, whole_url
from scorepad.web.forms import checked_post

blueprint = group_blueprint("sharing")

_REPLACED = {
    "watch": Text("Here is the new link to watch. The link to keep score is the same as before."),
    "score": Text("Here is the new link to keep score. The link to watch is the same as before."),
    "both": Text("Both links are new, and the old ones no longer work."),
}


@blueprint.after_request
def _never_store(response: Response) -> Response:
    """Going back must not show a link that has been replaced since."""
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("/share")
def group() -> ResponseReturnValue:
    return render_template("groups/share.html", **_link_to("group.home", _group_keys()))


@blueprint.get("/share/keep")
@editors_only
def keep() -> ResponseReturnValue:
    return render_template("groups/keep_link.html", **_link_to("group.home", {"score": g.key}))


@blueprint.get("/matches/<match_id>/share")
def match(match_id: str) -> ResponseReturnValue:
    shared = match_or_404(match_id)
    keys = {} if g.only_match else _group_keys()
    if g.can_score:
        keys["table"] = shared.table_key
    link = _link_to("match.show", keys, match_id=match_id)
    return render_template("matches/share.html", view=MatchView(shared), **link)


@blueprint.get("/night/share")
def night() -> ResponseReturnValue:
    link = _link_to("nights.show", {"watch": current_group().view_key})
    return render_template("nights/share.html", **link)


def _group_keys() -> dict[str, str]:
    to_watch = {"watch": current_group().view_key}
    return to_watch | {"score": g.key} if g.can_edit else to_watch


def _link_to(endpoint: str, keys: dict[str, str], **values: Any) -> dict[str, Any]:
    """Return the template's values for a link to `endpoint`.

    `keys` holds, by kind, those that this browser may share. The first is used unless the query
    asks for another.
    """
    kind = request.args.get("link", "")
    if kind not in keys:
        if kind in ("score", "table"):
            require_editor()
        kind = next(iter(keys))
    link = whole_url(url_for(endpoint, key=keys[kind], **values))
    return {
        "link": link,
        "code": qr_code(link),
        "kind": kind,
        "kinds": list(keys),
        "only_here": is_loopback(link),
    }


@blueprint.post("/share/replace")
def replace() -> ResponseReturnValue:
    group, form = current_group(), checked_post(ReplaceLinkForm)
    link, edit_key = form.link.data, g.key
    if link != "watch":
        edit_key = g.new_key = replace_edit_key(group, edit_key)  # It goes on the receipt.
    if link != "score":
        replace_view_key(group, edit_key, form.seen.data)
    flash(say(_REPLACED[link]))
    return see_other(url_for(".group", key=edit_key, link="watch" if link == "watch" else "score"))
