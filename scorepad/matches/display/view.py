"""The `View` of a match in the server's database. Phones have a `View` of their own."""

from functools import cached_property
from typing import Any

from flask import request, url_for

from scorepad.engine.actions.state import MatchState
from scorepad.engine.deal import Deal
from scorepad.matches.forms.deals import sender_id
from scorepad.matches.operations import deals
from scorepad.matches.operations.history import Selection, newest_matches
from scorepad.offline.display import deals_held, sent_by, snapshot_of_match
from scorepad.screen.view import View
from scorepad.storage.models import Group, Match


class MatchView(View):
    match: Match

    @cached_property
    def state(self) -> MatchState:
        return self.given_state or deals.state_of(self.match, self.result)

    @cached_property
    def deals_held(self) -> int:
        return deals_held(self.match, request.headers.get("Scorepad-Holds", ""))

    @cached_property
    def url(self) -> str:
        return url_for("match.show", match_id=self.id)

    @cached_property
    def snapshot(self) -> dict[str, Any]:
        return snapshot_of_match(self.match, self.state.log, sender_id())

    @cached_property
    def own_actions(self) -> list[str]:
        return sent_by(self.state.log, sender_id())

    @property
    def deals_with_ids(self) -> list[tuple[str, Deal]]:
        return list(zip(self.match.deal_ids, self.match.deals, strict=True))


def latest_views(group: Group, most: int, *, finished: bool) -> list[MatchView]:
    """The group's latest results, or its latest matches under way."""
    latest = newest_matches(Selection(group.id, finished=finished), most)
    return [MatchView(match) for match in latest]
