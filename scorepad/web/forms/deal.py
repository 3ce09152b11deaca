"""A deal form that was posted here: WTForms checks its CSRF token, and it can be saved."""

from datetime import timedelta
from typing import Any

from flask import request, session

from scorepad.club import deals
from scorepad.club.models import Match, new_secret
from scorepad.core.digest import digest
from scorepad.core.limits import MAX_DEALS
from scorepad.core.problems import RefusedError
from scorepad.engine.replay import Result
from scorepad.engine.saving import AsNext, Effect, number_now
from scorepad.engine.scoresheet import Scoresheet
from scorepad.screen.deal_form import DealForm, as_posted, seen_in
from scorepad.web.doubts import Doubts, QueriedError
from scorepad.web.forms.base import Form


class PostedDealForm(DealForm, Form):
    def __init__(self, scoresheet: Scoresheet, result: Result, number: int) -> None:
        Form.__init__(self)
        asked, typed = as_posted(scoresheet, result, number, request.form.to_dict())
        DealForm.__init__(self, scoresheet, asked, typed)
        self.token = self.token or new_secret()

    def validate(self, extra_validators: Any = None) -> bool:
        is_genuine = super().validate(extra_validators)
        return self.read() and bool(is_genuine)

    def save_into(self, match: Match, number: int, *, inserting: bool) -> Effect:
        sender = digest(["sender", session["csrf_token"]])
        save = self.as_request(number, inserting=inserting, sender=sender)
        doubts = Doubts(
            match=match,
            request=save,
            sender=sender,
            seating=request.form.get("seating"),
            confirmed=self.confirmed,
            may_be_a_twin=isinstance(save.basis, AsNext) and "another" not in request.form,
            deals_seen=_deals_seen(match),
            waited=timedelta(seconds=_posted_count("waited") or 0),
            only_to_look="only_to_look" in request.form,
        )
        return deals.save_deal(match, save, doubts.raise_any)

    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, QueriedError):
            self.query(refusal.problems)
        else:
            super().refuse(refusal)


def posted_deal_form(scoresheet: Scoresheet, result: Result, number: int) -> PostedDealForm:
    return PostedDealForm(scoresheet, result, number)


def posted_number(match: Match, scoresheet: Scoresheet, number: int) -> int:
    """The number of the posted form's deal, which may have moved since the form was made."""
    return number_now(scoresheet, number, seen_in(request.form), deals_moved(match))


def deals_moved(match: Match) -> int:
    """How many more deals have been put in than taken out, since the posted form was made."""
    noted = request.form.get("moves", match.moves, type=int)
    return max(-MAX_DEALS, min(match.moves - noted, MAX_DEALS))


def _deals_seen(match: Match) -> int | None:
    """How many of the match's first deals the phone is sure to have seen when it saved."""
    then = _posted_count("deals_seen")
    return None if then is None else max(then + min(deals_moved(match), 0), 0)


def _posted_count(name: str) -> int | None:
    """The scripts add these. Anything odd is as good as nothing."""
    count = request.form.get(name, type=int)
    return count if count is not None and 0 <= count < 10**8 else None
