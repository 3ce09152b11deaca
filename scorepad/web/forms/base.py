"""What every form has: a CSRF check that loses nothing, and a place for each refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import g, request
from flask_wtf import FlaskForm
from werkzeug.exceptions import BadRequest
from wtforms import Field

from scorepad.core.problems import InvalidValue, Problem, RefusedError
from scorepad.core.text import Text
from scorepad.i18n.words import in_its_deal, say
from scorepad.serving.failures import refusal_status
from scorepad.storage.locks import GoneError
from scorepad.web.forms.inputs import TokenField, Wording

_EXPIRED = Text("This page had expired, so nothing was saved. Please press the button again.")


class ExpiredError(BadRequest):
    problem = Problem("expired", _EXPIRED)


class Form(FlaskForm):  # type: ignore[misc]
    class Meta:
        def get_translations(self, _form: object) -> Wording:
            return Wording()

    def __init__(self, **options: Any) -> None:
        # Left to itself FlaskForm also reads JSON bodies, and crashes on most of them.
        options.setdefault("formdata", request.form if request.method == "POST" else None)
        super().__init__(**options)
        self.status = 200

    def accepted(self) -> bool:
        """Whether the form was posted, and is valid."""
        if request.method != "POST":
            return False
        if self.validate():
            return True
        self.status = 422
        if self.csrf_token.errors:
            self.form_errors.append(_EXPIRED)
        else:  # A change of language sends it again, which a forged form must not gain by.
            g.form_was_refused = True
        return False

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        """A refusal leaves the block, and stands beside the field that it is about."""
        try:
            yield
        except GoneError:  # The form's page is gone with it.
            raise
        except RefusedError as refusal:
            self.status = refusal_status(refusal)
            self.refuse(refusal)
            g.form_was_refused = True

    def refuse(self, refusal: RefusedError) -> None:
        for problem in refusal.problems:
            if (field := self.field_for(problem)) is None:
                self.form_errors.append(self.wording_of(problem))
            else:
                field.errors = [*field.errors, say(self.wording_of(problem))]

    def field_for(self, problem: Problem) -> Field | None:
        return self[problem.field] if problem.deal is None and problem.field in self else None

    def wording_of(self, problem: Problem) -> Text:
        if isinstance(problem, InvalidValue) and self.field_for(problem) is not None:
            return problem.fault
        return in_its_deal(problem)


class ButtonForm(Form):
    """A form that is just a button."""

    token = TokenField()


def checked_post(form_class: type[ButtonForm] = ButtonForm) -> Any:
    """The posted form. It has nowhere to show errors, so a failed check gets a page of its own."""
    form = form_class()
    if not form.accepted():
        raise ExpiredError if form.csrf_token.errors else BadRequest
    return form
