"""The view of a match that is stored here."""

from functools import cached_property

from flask import url_for

from scorepad.club.models import Match
from scorepad.screen.view import MOST_COLUMNS, View

__all__ = ["MOST_COLUMNS", "MatchView"]


class MatchView(View):
    match: Match

    @cached_property
    def url(self) -> str:
        return url_for("match.show", match_id=self.id)
