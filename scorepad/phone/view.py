"""The view of a match on a phone, with what waits applied to it."""

from typing import Any

from scorepad.phone.match import PhoneMatch
from scorepad.phone.place import url_for
from scorepad.phone.waiting import Standing
from scorepad.screen.view import View


class PhoneView(View):
    match: PhoneMatch

    def __init__(self, standing: Standing) -> None:
        super().__init__(standing.match, standing.result)
        self.unsent = standing.unsent
        self.trail = standing.trail
        self.url = url_for("match.show", match_id=self.id)
        self.stored: dict[str, Any] = self.match.stored
