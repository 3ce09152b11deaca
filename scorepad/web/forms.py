"""Base forms. They keep what was typed when a check fails, and show each refusal by its field."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qsl, urlencode

from flask import g, request, session
from flask_wtf import FlaskForm
from werkzeug.exceptions import BadRequest
from wtforms import Field, HiddenField

from scorepad.core.problems import ConflictError, InvalidValue, Problem, RefusedError
from scorepad.core.text import Text
from scorepad.i18n.words import in_its_deal, say
from scorepad.matches.operations.stale_pages import StalePageError
from scorepad.storage.locks import GoneError
from scorepad.web.errors import ExpiredError, refusal_status
from scorepad.web.fields import TokenField, Wording

_LAST_REVISED = "revised"  # In the session: a form's token, and the fields that it has changed.
_CLASH = Text("Someone else has changed this in the meantime. Save again to use your value.")

NEXT_GAME = "next_game"  # The name of the buttons that change game.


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
            self.form_errors.append(ExpiredError.problem.text)
        else:  # Switching language posts a refused form again, so a forged one is not marked.
            g.form_was_refused = True
        return False

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        """Catch a `RefusedError` from the block, and show each problem beside its field."""
        try:
            yield
        except GoneError:  # What the form edits is gone, so the form can't be shown again.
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
    """Return the posted button form. It can't show errors, so an invalid one gets an error page."""
    form = form_class()
    if not form.accepted():
        raise ExpiredError if form.csrf_token.errors else BadRequest
    return form


class SeenForm(ButtonForm):
    seen = HiddenField()  # What the button's page showed.


class MatchForm(Form):
    """A form about a match.

    If its page is stale, the user gets an error page instead of the form.
    """

    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, StalePageError):
            raise refusal
        super().refuse(refusal)


class RevisingForm(MatchForm):
    """A form that saves only the fields that the user changed, and so keeps others' changes."""

    shown = HiddenField()

    def __init__(self, current: Mapping[str, Any], **options: Any) -> None:
        """`current` has the stored value for each field that edits one."""
        super().__init__(data={**current, "shown": urlencode(current)}, **options)
        self.current = current

    def changes(self) -> dict[str, Any]:
        """Return the changed fields, and set the others to their stored values.

        Raises `ConflictError` if someone else has changed one of the same fields since the form was
        shown.
        """
        shown = dict(parse_qsl(self.shown.data or "", keep_blank_values=True))
        # After Back, the form is posted from its old page. What it saved last time is no conflict.
        token = request.form.get("form_token", "")
        own = session.get(_LAST_REVISED, {}).get(token, [])
        shown = {name: value for name, value in shown.items() if name not in own}
        changes, clashes = {}, []
        for name, now in self.current.items():
            field, was = self[name], shown.get(name, str(now))
            if str(field.data) in (was, str(now)):
                field.data, field.raw_data = now, None
                continue
            changes[name] = field.data
            if was != str(now):
                clashes.append(Problem("changed_meanwhile", _CLASH, name))
        self.shown.data = urlencode(self.current)
        if clashes:
            raise ConflictError(*clashes)
        session[_LAST_REVISED] = {token: sorted({*own, *changes})}
        return changes
