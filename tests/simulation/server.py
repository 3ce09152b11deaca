"""One match in memory, which answers a phone's requests as matches/routes/deals.py does."""

import json
from dataclasses import replace
from datetime import UTC, date, datetime
from types import SimpleNamespace
from typing import NamedTuple

from scorepad.core.problems import RefusedError
from scorepad.engine.actions.action import SAVES, Sender
from scorepad.engine.actions.deciding import decide
from scorepad.engine.actions.state import CHANGING, Effect, LogLine, MatchState, first_side_ids
from scorepad.engine.replay import replay
from scorepad.engine.seating import with_disputes_checked, with_leaver
from scorepad.offline.display import snapshot_of_match
from scorepad.screen.actions import read_action
from scorepad.screen.deal_form import DealForm


class Answer(NamedTuple):
    outcome: str
    state: MatchState
    is_refused: bool = False
    form: DealForm | None = None


def answer_to(state, queued, sender=None, *, only_to_check=False):
    """Answers a queued action as the server, or as the phone if there is no `sender`.

    Every action counts as made within the last two minutes.
    """
    form = None
    try:
        action = read_action(json.dumps(queued["action"]), state)
        if action.kind in SAVES:
            form = DealForm(state, action, dict(queued["fields"]))
            if not form.read():
                return Answer("invalid", state, True, form)
            action = form.filled_in_action()
        sender = sender and Sender(sender, datetime.now(UTC))
        effect, after, _ = decide(state, replace(action, sender=sender))
    except RefusedError as refusal:
        if form:
            form.refuse(refusal)
        return Answer(form.outcome if form else "refused", state, True, form)
    if only_to_check:
        form.ask_for_another_look(is_needless=effect not in CHANGING)
        return Answer(form.outcome, state, effect in CHANGING, form)
    return Answer(effect.value, after, False, form)


class Moment(NamedTuple):
    """The match as it once stood on the server."""

    state: MatchState
    snapshot: dict
    on_a_phone: MatchState
    arrived: frozenset  # The queued actions that the server had taken, by their ids.


class Server:
    def __init__(self, sheet):
        self.moments = []
        self._keep(MatchState(sheet, replay(sheet), first_side_ids(sheet), [], version=1), ())
        self.backup = self.now

    def _keep(self, state, arrived):
        serial = len(self.moments)
        is_unchanged = serial and state.version == self.now.state.version
        match = SimpleNamespace(
            id=1,
            public_id="m",
            version=state.version,
            mark=self.now.snapshot["mark"] if is_unchanged else f"mark{serial}",
            played_on=date.min,
            discarded=False,
            table_number=None,
            rules_set_aside={},
            players_by_side=list,
            scoresheet=lambda: state.scoresheet,
            side_ids=state.side_ids,
            deal_ids=state.deal_ids,
            deals=state.scoresheet.deals,
        )
        snapshot = snapshot_of_match(match, state.log) | {"serial": serial}
        snapshot["document"] = {"deals": match.deals}  # The queue reads no more of it.
        on_a_phone = replace(state, log=[LogLine(*line) for line in snapshot["log"]])
        self.now = Moment(state, snapshot, on_a_phone, frozenset(arrived))
        self.moments.append(self.now)

    def take(self, request, sender):
        queued = request["queued"]
        answer = answer_to(self.now.state, queued, sender, only_to_check=request["onlyToCheck"])
        if answer.state is not self.now.state:
            self._keep(answer.state, self.now.arrived | {queued["id"]})
        return answer

    # These do as matches/operations/terms.py and ending.py do.

    def reseat(self, moving):
        state = self.now.state
        log = [line._replace(before=line.before and moving.deal(line.before)) for line in state.log]
        side_ids = moving.by_side(state.side_ids, f"joined{len(self.moments)}")
        has_left = len(side_ids) < len(state.side_ids)
        sheet = with_disputes_checked(moving) if has_left else moving.scoresheet()
        self._amend(sheet, side_ids=side_ids, log=log)

    def send_home(self, side):
        state = self.now.state
        *earlier, last = state.scoresheet.deals
        marked = with_leaver(last, side)
        line = LogLine(None, Effect.CORRECTED.value, state.deal_ids[-1], before=last)
        self._amend(replace(state.scoresheet, deals=[*earlier, marked]), log=[*state.log, line])

    def end(self, ended):
        self._amend(replace(self.now.state.scoresheet, ended=ended))

    def _amend(self, sheet, **changes):
        state = self.now.state.with_scoresheet(sheet)
        self._keep(replace(state, version=state.version + 1, **changes), self.now.arrived)

    def restore(self):
        """The host copies the file back, so version numbers are used again."""
        self.now = self.backup
