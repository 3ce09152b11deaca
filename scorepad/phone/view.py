"""The view of a match on a phone, with what waits applied to it."""

from scorepad.phone.match import PhoneMatch
from scorepad.phone.place import url_for
from scorepad.phone.waiting import Standing
from scorepad.screen.view import View


class PhoneView(View):
    match: PhoneMatch

    def __init__(self, standing: Standing) -> None:
        super().__init__(standing.match, standing.state)
        self.unsent = [
            n for n, each in enumerate(standing.state.deal_ids, 1) if each in standing.unsent
        ]
        self.url = url_for("match.show", match_id=self.id)
