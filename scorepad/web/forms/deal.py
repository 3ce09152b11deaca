"""The deal form, built from what the game declares."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, ClassVar

from wtforms import Field, HiddenField, StringField, ValidationError

from scorepad.club.deals import QueriedError, Terms
from scorepad.club.models import new_secret
from scorepad.core.limits import MAX_NOTE
from scorepad.core.problems import ConflictError, Problem, RefusedError
from scorepad.core.text import Text
from scorepad.engine.deals import fingerprint, is_points_only
from scorepad.engine.fields import Deal, Entry
from scorepad.engine.scoring import Scoring
from scorepad.web.forms.base import ButtonForm, Form
from scorepad.web.forms.choosing_questions import question_for
from scorepad.web.forms.inputs import LineField, TokenField, WholeNumberField
from scorepad.web.forms.questions import Question


class RemovalForm(ButtonForm):
    seen = HiddenField()


class DealForm(Form):
    """Holds every way of entering a deal, so that switching needs no connection or script."""

    scoring: ClassVar[Scoring]

    token = TokenField()
    seen = HiddenField()  # The fingerprint of the deal that is being corrected.
    instead_of = HiddenField()  # The same, chosen in a conflict.
    after = HiddenField()
    seating = HiddenField()
    confirmed = HiddenField()  # The fingerprint of a deal whose warnings have been shown.
    entry = StringField()
    note = LineField(longest=MAX_NOTE)
    dealer = WholeNumberField(least=0, required=False)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.questions = [field for field in self if isinstance(field, Question)]
        entries = self.scoring.entries
        self.chosen = next((e for e in entries if e.key == self.entry.data), entries[0])
        self.deal: Deal = {}
        self.warnings: Sequence[Problem] = ()
        self.conflict: Problem | None = None

    @property
    def asked(self) -> list[Question]:
        return [q for q in self.questions if not q.entries or self.chosen.key in q.entries]

    @property
    def shows_extras(self) -> bool:
        typed = (q.text(side) for q in self.questions if not q.entries for side in q.sides)
        return bool(
            self.note.data or self.dealer.data is not None or self.dealer.errors or any(typed)
        )

    def validate(self, extra_validators: Any = None) -> bool:
        valid = super().validate(extra_validators)
        tallies: list[dict[str, Any]] = [{} for _ in self.scoring.sides]
        for question in self.asked:
            try:
                for tally, value in zip(tallies, question.read(tallies), strict=True):
                    if value is not None:
                        tally[question.asks.key] = value
            except ValidationError as error:
                question.errors = [str(error)]
                valid = False
        extras = {"note": self.note.data or None, "dealer": self.dealer.data}
        self.deal = {"tallies": tallies, **self.chosen.flags}
        self.deal |= {key: value for key, value in extras.items() if value is not None}
        return bool(valid)

    def terms(self) -> Terms:
        asked_already = self.confirmed.data == fingerprint(self.deal, self.scoring)
        seen = self.instead_of.data or self.seen.data or None
        return Terms(
            self.token.data,
            seen=seen,
            after=self.after.data,
            seating=self.seating.data,
            ask_if_odd=not asked_already,
        )

    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, QueriedError):
            self.warnings = refusal.problems
            self.confirmed.data = fingerprint(self.deal, self.scoring)
        elif isinstance(refusal, ConflictError):
            self.conflict = refusal.problems[0]
            # Whatever the player chooses now is a new request.
            self.token.data, self.seen.data = new_secret(), None
        else:
            super().refuse(refusal)

    def field_for(self, problem: Problem) -> Field | None:
        return next((q for q in self.asked if q.asks.key == problem.field), None)

    def wording_of(self, problem: Problem) -> Text:
        return problem.text


@lru_cache(maxsize=256)
def _form_class(scoring: Scoring) -> type[DealForm]:
    order = [field.key for field in scoring.fields]
    asked = dict.fromkeys(field for entry in scoring.entries for field in entry.fields)
    questions: dict[str, Any] = {}
    for field in (*sorted(asked, key=lambda field: order.index(field.key)), *scoring.extras):
        entries = [entry.key for entry in scoring.entries if field in entry.fields]
        # Two entries can ask for the same key in different ways.
        name = f"{field.key}_{entries[0]}" if field.key in questions else field.key
        questions[name] = question_for(field, len(scoring.sides))(field, entries, scoring.sides)
    return type("DealForm", (DealForm,), {"scoring": scoring, **questions})


def blank_deal_form(scoring: Scoring) -> DealForm:
    return _form_class(scoring)(formdata=None)


def deal_form(scoring: Scoring, deal: Deal | None = None, seen: str | None = None) -> DealForm:
    """The form as posted; or else filled in with `deal`; or else blank."""
    form_class = _form_class(scoring)
    if deal is None:
        return form_class(seen=seen)
    entry = max(scoring.entries, key=lambda entry: _fit(entry, deal))
    form = form_class(seen=seen, entry=entry.key, note=deal.get("note"), dealer=deal.get("dealer"))
    for question in form.asked:
        question.process(None, deal["tallies"])
    return form


def _fit(entry: Entry, deal: Deal) -> tuple[bool, bool, int]:
    """How well an entry suits a deal: by its kind, its flags, and how much of it is asked for."""
    keys = {field.key for field in entry.fields}
    entered = {key for tally in deal["tallies"] for key, value in tally.items() if value}
    flags = {key for key, value in deal.items() if value is True}
    return (
        ("points" in keys) == is_points_only(deal),
        set(entry.flags) == flags,
        len(keys & entered),
    )
