"""Moving a phone's groups to a new phone, by one QR code."""

from datetime import timedelta
from math import ceil

from flask import Blueprint, Response, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.core.text import Plural
from scorepad.i18n.words import say
from scorepad.storage import handovers
from scorepad.storage.models import Handover, utc_now
from scorepad.web.access import remember_too, remembered_groups, see_other, working_links
from scorepad.web.addresses import is_loopback, qr_code, whole_url
from scorepad.web.forms import checked_post
from scorepad.web.sessions import this_browser

blueprint = Blueprint("handover", __name__, url_prefix="/new-phone")


@blueprint.after_request
def _keep_private(response: Response) -> Response:
    response.headers.update({"Cache-Control": "no-store", "X-Robots-Tag": "noindex"})
    return response


@blueprint.route("", methods=["GET", "POST"])
def offer() -> ResponseReturnValue:
    """On the old phone, list what a code would give, and make one on request."""
    remembered = remembered_groups()
    if request.method == "POST" and remembered:
        checked_post()
        handovers.begin_handover(this_browser(), [one.key for one in remembered])
        return see_other(url_for(".show_code"))
    return render_template("groups/handover/offer.html", remembered=remembered)


@blueprint.get("/code")
def show_code() -> ResponseReturnValue:
    """On the old phone, show its code. The page reloads when that expires, to take it away."""
    handover = handovers.latest_handover(this_browser())
    if handover is None:
        return see_other(url_for(".offer"))
    if not handover.is_open:
        return render_template(
            "groups/handover/offer.html", remembered=remembered_groups(), earlier=handover
        )
    link = whole_url(url_for(".take", code=handover.code))
    page = render_template(
        "groups/handover/code.html",
        remembered=remembered_groups(),
        link=link,
        code=qr_code(link),
        only_here=is_loopback(link),
        minutes=handovers.LASTS // timedelta(minutes=1),
    )
    return page, {"Refresh": str(ceil((handover.expires_at - utc_now()).total_seconds()))}


@blueprint.route("/<code>", methods=["GET", "POST"])
def take(code: str) -> ResponseReturnValue:
    """On the new phone, show the button that spends the code.

    The browser that has spent it may press again, since the reply with its cookie can be lost.
    """
    handover, browser = handovers.find_handover(code), this_browser()
    if handover and handover.giver == browser:
        return see_other(url_for(".show_code"))
    if handover and request.method == "POST":
        checked_post()
        handovers.spend_handover(code, browser)
        if handover.taker == browser:
            _remember_groups(handover)
            return see_other(url_for("front.show"))
    if handover and (handover.is_open or handover.taker == browser):
        return render_template("groups/handover/take.html", count=len(handover.keys))
    return render_template("groups/handover/gone.html", handover=handover), 410


def _remember_groups(handover: Handover) -> None:
    working = working_links(handover.keys)
    left_out = remember_too(working)
    outcomes = (
        Plural(
            "%(num)s group is now on this phone.",
            "%(num)s groups are now on this phone.",
            len(working) - left_out,
        ),
        Plural(
            "%(num)s link had been replaced, and was not handed on.",
            "%(num)s links had been replaced, and were not handed on.",
            len(handover.keys) - len(working),
        ),
        Plural(
            "This phone has no room for %(num)s more group. The old phone still has it.",
            "This phone has no room for %(num)s more groups. The old phone still has them.",
            left_out,
        ),
    )
    for outcome in outcomes:
        if outcome.num:
            flash(say(outcome))
