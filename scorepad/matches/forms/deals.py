"""The deal form as the server receives it. WTForms checks its CSRF token."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from flask import request, session

from scorepad.core.json_values import digest
from scorepad.engine.actions.action import Action, Sender
from scorepad.engine.actions.state import MatchState
from scorepad.screen.actions import read_action
from scorepad.screen.deal_form import DealForm
from scorepad.storage.models import utc_now
from scorepad.web.forms import Form

QUEUE_HEADER = "Scorepad-Queue"  # The phone's queue sends it, with the seconds that it has waited.
# So soon after another phone, the same entries are more likely the same deal than a new one.
_SAME_DEAL_WITHIN = timedelta(minutes=2)
_LONGEST_WAIT = 10**8


class PostedDealForm(DealForm, Form):
    def __init__(self, state: MatchState, action: Action) -> None:
        Form.__init__(self)
        DealForm.__init__(self, state, action, request.form.to_dict())

    def validate(self, extra_validators: Any = None) -> bool:
        is_genuine = super().validate(extra_validators)
        return self.read() and bool(is_genuine)


def posted_action(state: MatchState) -> Action:
    """The action that was posted: the pressed button's if it has one, or else the form's."""
    action = read_action(["", *request.form.getlist("deal_action")][-1], state)
    waited = min(max(request.headers.get(QUEUE_HEADER, 0, type=int), 0), _LONGEST_WAIT)
    since = utc_now() - timedelta(seconds=waited) - _SAME_DEAL_WITHIN
    return replace(action, sender=Sender(sender_id(), since))


def sender_id() -> str:
    """An id for this browser, which is the same in all its requests."""
    return digest(["sender", session.get("csrf_token")])
