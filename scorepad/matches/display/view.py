"""The `View` of a match in the server's database. Phones have a `View` of their own."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from flask import request, url_for

from scorepad.engine.actions.state import MatchState
from scorepad.engine.deal import Deal
from scorepad.matches.display.shared_screens import Stamp, shared_rows
from scorepad.matches.forms.deals import sender_id
from scorepad.matches.operations import deals
from scorepad.matches.operations.history import Selection, newest_matches
from scorepad.offline.display import deals_held, sent_by, snapshot_of_match
from scorepad.screen.view import MOST_ROWS, View
from scorepad.storage.models import Group, Match


class MatchView(View):
    match: Match

    def __init__(self, match: Match, state: MatchState | None = None) -> None:
        super().__init__(match, state)
        self._stamp = Stamp.of(match)  # Now, since a refused write reloads `match`.

    def shared_row(self, number: int, caller: Callable[[], str]) -> str:
        if number < self.next_number - MOST_ROWS:  # Only the match screen's rows are worth keeping.
            return caller()
        rows = shared_rows(self._stamp)
        if number not in rows:
            rows[number] = caller()
        return rows[number]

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
