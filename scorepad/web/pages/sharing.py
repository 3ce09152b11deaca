"""Links and QR codes for a group or a match, and replacing a link."""

from typing import Any

import segno
from flask import Response, flash, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.club import groups
from scorepad.core.text import Text
from scorepad.i18n.words import say
from scorepad.serving.links import is_loopback, whole_url
from scorepad.web.access import (
    current_group,
    group_blueprint,
    match_or_404,
    require_editor,
    see_other,
)
from scorepad.web.forms.base import checked_post
from scorepad.web.forms.group import ReplaceLinkForm
from scorepad.web.match_view import MatchView

blueprint = group_blueprint("sharing")


@blueprint.after_request
def _never_store(response: Response) -> Response:
    """Going back must not show a link that has been replaced since."""
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("/share")
def group() -> ResponseReturnValue:
    return render_template("group/share.html", **_link_to("group.home"))


@blueprint.get("/matches/<match_id>/share")
def match(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    return render_template(
        "match/share.html", view=view, **_link_to("match.show", match_id=match_id)
    )


def _link_to(endpoint: str, **values: Any) -> dict[str, Any]:
    """To watch, unless an editor asks for the link to keep score."""
    to_score = request.args.get("link") == "score"
    if to_score:
        require_editor()
    key = g.key if to_score else current_group().view_key
    link = whole_url(url_for(endpoint, key=key, **values))
    code = segno.make_qr(link).svg_inline(
        omitsize=True, light="#fff", svgclass=None, lineclass=None
    )
    return {"link": link, "code": code, "to_score": to_score, "only_here": is_loopback(link)}


@blueprint.post("/share/replace")
def replace() -> ResponseReturnValue:
    group, form = current_group(), checked_post(ReplaceLinkForm)
    if form.link.data == "score":
        g.new_key = groups.replace_edit_key(group, g.key)  # It goes on the receipt.
    else:
        groups.replace_view_key(group, g.key, form.seen.data)
    flash(say(Text("The old link no longer works. Here is the new one.")))
    return see_other(url_for(".group", key=g.get("new_key", g.key), link=form.link.data))
