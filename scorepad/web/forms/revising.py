"""What the forms that change something stored share: they may have been open for an hour."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, urlencode

from flask import request, session
from wtforms import HiddenField

from scorepad.core.problems import ConflictError, Problem, RefusedError
from scorepad.core.text import Text
from scorepad.matches.operations.matches import OvertakenError
from scorepad.web.forms.base import ButtonForm, Form

_LAST_REVISED = "revised"  # In the session: a form's token, and the fields that it has changed.
_CLASH = Text("Someone else has changed this in the meantime. Save again to use your value.")


class SeenForm(ButtonForm):
    seen = HiddenField()  # What the button's page showed.


class MatchForm(Form):
    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, OvertakenError):  # What was typed is about something that is gone.
            raise refusal
        super().refuse(refusal)


class RevisingForm(MatchForm):
    """Saves only what was changed in it, so it undoes nothing that others have changed since."""

    shown = HiddenField()

    def __init__(self, current: Mapping[str, Any], **options: Any) -> None:
        """`current` has the stored value for each field that edits one."""
        super().__init__(data={**current, "shown": urlencode(current)}, **options)
        self.current = current

    def changes(self) -> dict[str, Any]:
        shown = dict(parse_qsl(self.shown.data or "", keep_blank_values=True))
        # After Back, a form is sent from its old page again. Its own changes are no news to it.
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
