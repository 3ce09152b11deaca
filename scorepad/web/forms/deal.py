"""The deal form: WTForms for its token, note and dealer, around the engine's questionnaire."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any

from flask import request, session
from werkzeug.datastructures import MultiDict
from wtforms import HiddenField

from scorepad.club import deals
from scorepad.club.models import Match, new_secret
from scorepad.core.digest import digest
from scorepad.core.json_input import read_json
from scorepad.core.limits import MAX_DEALS, MAX_NOTE
from scorepad.core.problems import ConflictError, Problem, RefusedError, TooLateError, refuse_any
from scorepad.core.text import Text
from scorepad.engine.checks import deal_problems, malformations
from scorepad.engine.deal import Deal
from scorepad.engine.fingerprints import fingerprint
from scorepad.engine.questionnaire import (
    Questionnaire,
    fitting_entry,
    questionnaire_for,
    read_deal,
    unasked,
    write_deal,
)
from scorepad.engine.questions.question import Inputs
from scorepad.engine.replay import Result
from scorepad.engine.saving import AsNext, Before, Effect, InPlaceOf, SaveRequest, number_now
from scorepad.engine.scoresheet import Scoresheet
from scorepad.i18n.languages import LANGUAGES, current_language
from scorepad.i18n.words import in_every_language, say, side_names
from scorepad.web.doubts import Doubts, QueriedError
from scorepad.web.forms.base import ButtonForm, Form
from scorepad.web.forms.inputs import LineField, TokenField, WholeNumberField


class RemovalForm(ButtonForm):
    seen = HiddenField()


class DealForm(Form):
    token = TokenField()
    seen = HiddenField()  # The fingerprint of the deal that is being corrected.
    instead_of = HiddenField()  # The same, chosen in a conflict.
    after = HiddenField()
    seating = HiddenField()
    confirmed = HiddenField()  # The fingerprint of a deal whose warnings have been shown.
    unasked = HiddenField()  # As JSON, what a saved deal holds that the form has no question about.
    note = LineField(longest=MAX_NOTE)
    dealer = WholeNumberField(least=0, required=False)

    def __init__(
        self,
        scoresheet: Scoresheet,
        questionnaire: Questionnaire,
        typed: Mapping[str, str],
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.scoresheet = scoresheet
        self.questionnaire = questionnaire
        # A deal that has waited is read in the language that it was typed in.
        typed_in = LANGUAGES.get(typed.get("typed_in", ""), current_language())
        self.inputs = Inputs(typed, typed_in.decimal_mark, in_every_language)
        self.entry = questionnaire.entry(self.inputs.text("entry"))
        self.deal: Deal = {}
        self.question_errors: dict[str, list[Text]] = {}
        self.warnings: Sequence[Problem] = ()
        self.conflict: Problem | None = None
        self.outcome = "invalid"  # Unless it is saved, or refused for another reason.

    @property
    def shows_extras(self) -> bool:
        extras = (question for question, entries in self.questionnaire.asked if not entries)
        typed = (self.inputs.text(each.box(side)) for each in extras for side in each.sides)
        return bool(
            self.note.data or self.dealer.data is not None or self.dealer.errors or any(typed)
        )

    def validate(self, extra_validators: Any = None) -> bool:
        valid = super().validate(extra_validators)
        self.deal, errors = read_deal(self.questionnaire, self.inputs)
        self.question_errors = {name: [error] for name, error in errors.items()}
        if self.note.data:
            self.deal["note"] = self.note.data
        if self.dealer.data is not None:
            self.deal["dealer"] = self.dealer.data
        self._keep_unasked()
        return bool(valid) and not errors

    def _keep_unasked(self) -> None:
        """Unless it contradicts what is entered now."""
        if not self.unasked.data:
            return
        with suppress(RefusedError):
            kept = _well_formed(self.unasked.data, self.scoresheet)["tallies"]
            pairs = zip(
                unasked(self.questionnaire, self.entry, kept), self.deal["tallies"], strict=True
            )
            whole = self.deal | {"tallies": [old | new for old, new in pairs]}
            refuse_any(deal_problems(whole, self.scoresheet, 1))
            self.deal = whole

    def save_into(self, match: Match, number: int, *, inserting: bool) -> Effect:
        seen = self.instead_of.data or self.seen.data or None
        basis: AsNext | InPlaceOf | Before = AsNext(self.after.data or None)
        if inserting:
            basis = Before(seen, self.after.data)
        elif seen:
            basis = InPlaceOf(seen)
        sender = digest(["sender", session["csrf_token"]])
        doubts = Doubts(
            match=match,
            sender=sender,
            seating=self.seating.data,
            confirmed=self.confirmed.data,
            may_be_a_twin=isinstance(basis, AsNext) and "another" not in request.form,
            deals_seen=_deals_seen(match),
            waited=timedelta(seconds=_posted_count("waited") or 0),
            only_to_look="only_to_look" in request.form,
        )
        save = SaveRequest(number, self.deal, basis, self.token.data, sender)
        return deals.save_deal(match, save, doubts.raise_any)

    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, QueriedError):
            self.outcome, self.warnings = "queried", refusal.problems
            self.confirmed.data = fingerprint(self.deal, self.scoresheet.scoring)
        elif isinstance(refusal, ConflictError):
            self.outcome = "too_late" if isinstance(refusal, TooLateError) else "conflict"
            self.conflict = refusal.problems[0]
            # Whatever the player chooses now is a new request.
            self.token.data, self.seen.data = new_secret(), None
        else:
            self._show(refusal.problems)

    def _show(self, problems: Sequence[Problem]) -> None:
        names = {each.asks.key: each.name for each in self.questionnaire.questions(self.entry)}
        sides = side_names(self.scoresheet.sides)
        for problem in problems:
            text = problem.text
            if problem.side is not None:
                text = Text("%(who)s: %(what)s", who=sides[problem.side], what=text)
            if name := names.get(problem.field or ""):
                self.question_errors.setdefault(name, []).append(text)
            else:
                self.form_errors.append(text)


def deal_form(
    scoresheet: Scoresheet,
    result: Result,
    number: int,
    deal: Deal | None = None,
    seen: str | None = None,
) -> DealForm:
    """The form for deal `number`: filled in with `deal`, or else blank."""
    if deal is None:
        asked = questionnaire_for(scoresheet.scoring, *result.before(number))
        return DealForm(scoresheet, asked, {}, formdata=None, seen=seen)
    asked, typed = _filled_in(scoresheet, result, number, deal)
    return DealForm(scoresheet, asked, typed, formdata=MultiDict(typed | {"seen": seen or ""}))


def posted_deal_form(scoresheet: Scoresheet, result: Result, number: int) -> DealForm:
    if lost := request.form.get("lost_deal"):  # From a phone that has it only as it was stored.
        deal = _well_formed(lost, scoresheet)
        asked, typed = _filled_in(scoresheet, result, number, deal)
        typed |= request.form.to_dict() | {"confirmed": fingerprint(deal, scoresheet.scoring)}
        return DealForm(scoresheet, asked, typed, formdata=MultiDict(typed))
    entry = request.form.get("entry")
    asked = questionnaire_for(scoresheet.scoring, *result.before(number), keeping=entry)
    return DealForm(scoresheet, asked, request.form)


def posted_number(match: Match, scoresheet: Scoresheet, number: int) -> int:
    """The number of the posted form's deal, which may have moved since the form was made."""
    seen = request.form.get("instead_of") or request.form.get("seen") or None
    return number_now(scoresheet, number, seen, deals_moved(match))


def deals_moved(match: Match) -> int:
    """How many more deals have been put in than taken out, since the posted form was made."""
    noted = request.form.get("moves", match.moves, type=int)
    return max(-MAX_DEALS, min(match.moves - noted, MAX_DEALS))


def _deals_seen(match: Match) -> int | None:
    """How many of the match's first deals the phone is sure to have seen when it saved."""
    then = _posted_count("deals_seen")
    return None if then is None else max(then + min(deals_moved(match), 0), 0)


def _filled_in(
    scoresheet: Scoresheet, result: Result, number: int, deal: Deal
) -> tuple[Questionnaire, dict[str, str]]:
    entry = fitting_entry(scoresheet.scoring.entries, deal)
    asked = questionnaire_for(scoresheet.scoring, *result.before(number), keeping=entry.key)
    typed = {name: say(value) for name, value in write_deal(asked, deal).items()}
    typed |= {key: str(deal[key]) for key in ("note", "dealer") if deal.get(key) is not None}
    if any(rest := unasked(asked, asked.entry(typed["entry"]), deal["tallies"])):
        typed["unasked"] = json.dumps({"tallies": rest})
    return asked, typed


def _well_formed(as_json: str, scoresheet: Scoresheet) -> Deal:
    deal: Deal = read_json(as_json.encode())
    refuse_any(malformations(deal, scoresheet))
    return deal


def _posted_count(name: str) -> int | None:
    """The scripts add these. Anything odd is as good as nothing."""
    count = request.form.get(name, type=int)
    return count if count is not None and 0 <= count < 10**8 else None
