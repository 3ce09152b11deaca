"""The deal form: WTForms for its token, note and dealer, around the engine's questionnaire."""

from collections.abc import Mapping, Sequence
from typing import Any

from flask import request
from wtforms import HiddenField

from scorepad.club.models import new_secret
from scorepad.core.limits import MAX_NOTE
from scorepad.core.problems import ConflictError, Problem, RefusedError, TooLateError
from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fingerprints import fingerprint, seating_of
from scorepad.engine.questionnaire import (
    Questionnaire,
    fitting_entry,
    questionnaire_for,
    read_deal,
    write_deal,
)
from scorepad.engine.questions.question import Inputs
from scorepad.engine.replay import Result, ScoredDeal
from scorepad.engine.saving import AsNext, Before, InPlaceOf, SaveRequest
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.scoring import Scoring
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import in_every_language, say
from scorepad.web.forms.base import ButtonForm, Form
from scorepad.web.forms.inputs import LineField, TokenField, WholeNumberField


class QueriedError(RefusedError):
    """The deal is legal but odd, and the player is to be asked before it is saved."""


class RemovalForm(ButtonForm):
    seen = HiddenField()


class DealForm(Form):
    token = TokenField()
    seen = HiddenField()  # The fingerprint of the deal that is being corrected.
    instead_of = HiddenField()  # The same, chosen in a conflict.
    after = HiddenField()
    seating = HiddenField()
    confirmed = HiddenField()  # The fingerprint of a deal whose warnings have been shown.
    only_to_look = HiddenField()  # The phone sends it again by itself, to refresh the form.
    note = LineField(longest=MAX_NOTE)
    dealer = WholeNumberField(least=0, required=False)

    def __init__(
        self,
        scoring: Scoring[Any],
        questionnaire: Questionnaire,
        typed: Mapping[str, str],
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.scoring = scoring
        self.questionnaire = questionnaire
        self.inputs = Inputs(typed, current_language().decimal_mark, in_every_language)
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
        return bool(valid) and not errors

    def as_request(self, number: int, *, inserting: bool) -> SaveRequest:
        seen = self.instead_of.data or self.seen.data or None
        basis: AsNext | InPlaceOf | Before = AsNext(self.after.data or None)
        if inserting:
            basis = Before(seen)
        elif seen:
            basis = InPlaceOf(seen)
        return SaveRequest(number, self.deal, basis, self.token.data)

    def query_if_odd(self, scoresheet: Scoresheet, scored: ScoredDeal) -> None:
        warnings = list(scored.warnings)
        if self.seating.data and self.seating.data != seating_of(scoresheet):
            text = Text("The players have changed. Check that everything is under the right name.")
            warnings.append(Problem("seats_changed", text))
        if self.only_to_look.data:
            text = Text("The match has changed. Look this deal over, and save it if it is right.")
            raise QueriedError(*warnings or [Problem("look_again", text)])
        if warnings and self.confirmed.data != fingerprint(self.deal, self.scoring):
            raise QueriedError(*warnings)

    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, QueriedError):
            self.outcome, self.warnings = "queried", refusal.problems
            self.confirmed.data = fingerprint(self.deal, self.scoring)
        elif isinstance(refusal, ConflictError):
            self.outcome = "too_late" if isinstance(refusal, TooLateError) else "conflict"
            self.conflict = refusal.problems[0]
            # Whatever the player chooses now is a new request.
            self.token.data, self.seen.data = new_secret(), None
        else:
            self._show(refusal.problems)

    def _show(self, problems: Sequence[Problem]) -> None:
        names = {each.asks.key: each.name for each in self.questionnaire.questions(self.entry)}
        for problem in problems:
            if name := names.get(problem.field or ""):
                self.question_errors.setdefault(name, []).append(problem.text)
            else:
                self.form_errors.append(problem.text)


def posted_deal_form(scoring: Scoring[Any], result: Result, number: int) -> DealForm:
    asked = questionnaire_for(scoring, *result.before(number), keeping=request.form.get("entry"))
    return DealForm(scoring, asked, request.form)


def deal_form(
    scoring: Scoring[Any],
    result: Result,
    number: int,
    deal: Deal | None = None,
    seen: str | None = None,
) -> DealForm:
    """The form for deal `number`: filled in with `deal`, or else blank."""
    keeping = fitting_entry(scoring.entries, deal).key if deal else None
    asked = questionnaire_for(scoring, *result.before(number), keeping=keeping)
    written = write_deal(asked, deal) if deal else {}
    typed = {name: say(value) for name, value in written.items()}
    return DealForm(scoring, asked, typed, formdata=None, data=deal, seen=seen)
