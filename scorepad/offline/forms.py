"""A match that was begun on a phone, as static/js/matches/queue/begun.js sends it."""

from datetime import UTC, datetime, timedelta

from werkzeug.exceptions import BadRequest
from wtforms import HiddenField
from wtforms.validators import Regexp

from scorepad.core.json_values import read_json
from scorepad.games.registry import read_scoresheet
from scorepad.offline.operations import Arrival
from scorepad.screen.actions import are_ids
from scorepad.web.forms import ButtonForm

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC).replace(tzinfo=None)  # Naive UTC, as in the database.


class ArrivalForm(ButtonForm):
    match = HiddenField(validators=[Regexp(r"[0-9a-f]{16}\Z")])
    document = HiddenField()
    players = HiddenField()  # JSON: the id of each player that the phone knew, by name.
    began_at = HiddenField(validators=[Regexp(r"[0-9]{1,11}\Z")])  # In seconds since 1970.
    rematch_of = HiddenField()
    side_ids = HiddenField()  # With spaces between them.
    deal_ids = HiddenField()

    def arrival(self) -> Arrival:
        """Raises `RefusedError` if the match is illegal."""
        ids = read_json((self.players.data or "{}").encode())
        if not (isinstance(ids, dict) and all(isinstance(each, int) for each in ids.values())):
            raise BadRequest
        scoresheet = read_scoresheet(read_json((self.document.data or "").encode()))
        return Arrival(
            public_id=str(self.match.data),
            scoresheet=scoresheet,
            player_ids=ids,
            began_at=_EPOCH + timedelta(seconds=int(str(self.began_at.data))),
            rematch_of=self.rematch_of.data or "",
            side_ids=_ids_in(self.side_ids, len(scoresheet.sides)),
            deal_ids=_ids_in(self.deal_ids, len(scoresheet.deals)),
        )


def _ids_in(field: HiddenField, count: int) -> list[str]:
    ids = (field.data or "").split()
    if ids and not (are_ids(ids) and len(ids) == count):
        raise BadRequest
    return ids
