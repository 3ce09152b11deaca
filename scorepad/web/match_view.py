"""The view of a match that is stored here."""

from functools import cached_property
from typing import Any, cast

from flask import request, url_for

from scorepad.club.models import Match
from scorepad.engine.steps.undoing import Trail
from scorepad.screen.view import View
from scorepad.web.stored import deals_held, stored_match


class MatchView(View):
    match: Match

    @cached_property
    def trail(self) -> Trail:
        return cast(Trail, self.stored["trail"])

    @cached_property
    def deals_held(self) -> int:  # type: ignore[override]
        return deals_held(self.match.deals, request.headers.get("Scorepad-Holds", ""))

    @cached_property
    def url(self) -> str:
        return url_for("match.show", match_id=self.id)

    @cached_property
    def stored(self) -> dict[str, Any]:
        return stored_match(self.match)
