"""Pages for when something goes wrong. Where trying again can help, they keep the form."""

from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from scorepad.core.problems import ConflictError
from scorepad.i18n.words import in_its_deal
from scorepad.serving import failures
from scorepad.web.forms.base import ExpiredError


def error_page(error: Exception) -> ResponseReturnValue:
    failure = failures.describe(error)
    if failure.status >= 500:
        g.pop("group", None)  # Showing its name could need the database.
    can_retry = request.method == "POST" and (
        isinstance(error, ExpiredError) or failure.status in (429, 503)
    )
    came_from = request.referrer or ""
    names_its_deal = isinstance(error, ConflictError)
    page = render_template(
        "error.html",
        messages=[each.text if names_its_deal else in_its_deal(each) for each in failure.problems],
        is_missing=failure.status == 404,
        posted=request.form if can_retry and not any(request.files.values()) else None,
        back=came_from if came_from.startswith(request.host_url) else None,
    )
    return page, failure.status, failure.headers
