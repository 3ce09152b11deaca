"""Answering a page that the match has overtaken: say so, and show how things stand now."""

from flask import Blueprint, flash, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.i18n.words import say
from scorepad.matches.operations.matches import OvertakenError
from scorepad.web.access import group_blueprint, see_other
from scorepad.web.errors import error_page


def match_blueprint(name: str) -> Blueprint:
    """For pages that change a match."""
    blueprint = group_blueprint(name, "/matches/<match_id>")
    blueprint.register_error_handler(OvertakenError, _as_it_stands)
    return blueprint


def _as_it_stands(refusal: OvertakenError) -> ResponseReturnValue:
    if "Scorepad-Queue" in request.headers:  # It would take being led on for success.
        return error_page(refusal)
    flash(say(refusal.problems[0].text))
    is_a_page = request.url_rule and "GET" in (request.url_rule.methods or ())
    endpoint = request.endpoint if is_a_page else None
    match_id = (request.view_args or {})["match_id"]
    return see_other(url_for(endpoint or "match.show", match_id=match_id))
