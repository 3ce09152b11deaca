"""Forms for bringing data in: an export file, and old results."""

from collections.abc import Sequence

from flask import request
from wtforms import (
    FileField,
    HiddenField,
    RadioField,
    SelectField,
    SelectMultipleField,
    TextAreaField,
)
from wtforms.validators import Optional

from scorepad.club import history
from scorepad.core.digest import digest
from scorepad.core.json_input import NotJsonError
from scorepad.core.limits import MAX_IMPORT
from scorepad.core.names import fold_name
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.engine.game import Game
from scorepad.engine.rules import Choice, Rules, Words
from scorepad.engine.scoresheet import title_in
from scorepad.games.registry import GAMES
from scorepad.i18n.languages import current_language
from scorepad.serving.rate_limits import IMPORTS, count_request
from scorepad.transfer.spreadsheet import cells
from scorepad.transfer.spreadsheet.dates import ORDERS
from scorepad.transfer.spreadsheet.layout import find_layout
from scorepad.transfer.spreadsheet.old_results import DateOrderError, OldResults, read_old_results
from scorepad.web.access import current_group
from scorepad.web.forms.base import Form
from scorepad.web.forms.inputs import choices
from scorepad.web.forms.rule_inputs import rule_field

# Of the rules asked at the start of a match, an old result needs only its name and who wins.
_ASKED = {
    key: game.rule_by_key[key]
    for game in GAMES.values()
    for key in game.asked_at_start
    if isinstance(game.rule_by_key[key], Choice | Words)
}


class UploadForm(Form):
    file = FileField()

    def __init__(self) -> None:
        # Only as multipart, which limits the number of fields too.
        if request.mimetype == "multipart/form-data":
            request.max_content_length = MAX_IMPORT
        super().__init__()

    def accepted(self) -> bool:
        if accepted := super().accepted():
            count_request(IMPORTS)
        return accepted

    def uploaded(self) -> bytes:
        upload = request.files.get(self.file.name)
        return upload.read() if upload else b""


class RestoreForm(UploadForm):
    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, NotJsonError):
            why = refusal.problems[0].text
            self.form_errors.append(
                Text("This file is not from Scorepad, or is damaged. %(why)s", why=why)
            )
        else:
            super().refuse(refusal)


class _SpreadsheetForm(UploadForm):
    """The cells travel in the form from preview to import, so nothing is kept on the server."""

    asked_rules = _ASKED

    pasted = TextAreaField()
    game = SelectField(choices=lambda: choices({key: game.label for key, game in GAMES.items()}))
    dates = RadioField(
        choices=lambda: choices({order: order for order in ORDERS}), validators=[Optional()]
    )
    skipped = SelectMultipleField(coerce=int, validate_choice=False)
    previewed = HiddenField()

    def __init__(self) -> None:
        super().__init__()
        self.unread_worksheets: Sequence[str] = ()

    @property
    def has_asked_rules(self) -> bool:
        return any(self[key].data for key in _ASKED)

    @property
    def chosen_game(self) -> Game:
        return GAMES[self.game.data]

    def rules(self) -> Rules:
        """What is left blank for a title that the group knows is as it was last played."""
        asked = [key for key in _ASKED if key in self.chosen_game.asked_at_start]
        answers = {key: self[key].data for key in asked if self[key].data}
        by_title = history.rules_by_title(current_group().id, self.chosen_game.key)
        last_time = by_title.get(fold_name(title_in(answers)), {})
        return {key: last_time[key] for key in asked if key in last_time} | answers

    def old_results(self) -> OldResults:
        if content := self.uploaded():
            found = cells.read_file(content)
            self.pasted.data, self.unread_worksheets = found.as_text(), found.unread_worksheets
            self.skipped.data, self.dates.data = [], None  # They were about the last file.
        elif (self.pasted.data or "").strip():
            found = cells.read_text(self.pasted.data or "")
        else:
            raise RefusedError(Problem("no_sheet", Text("Choose a file, or paste the cells.")))
        layout = find_layout(found.rows)
        return read_old_results(layout, self.dates.data or None, self.skipped.data or ())

    def was_previewed(self, old_results: OldResults) -> bool:
        """Whether the player has seen just this. From now on they have."""
        seen = self.previewed.data
        self.previewed.data = digest([self.game.data, self.rules(), str(old_results.results)])
        return seen == self.previewed.data

    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, DateOrderError):
            day = current_language().day
            self.dates.choices = choices({order: day(d) for order, d in refusal.options.items()})
        super().refuse(refusal)


SpreadsheetForm: type[_SpreadsheetForm] = type(
    "NotebookForm",
    (_SpreadsheetForm,),
    {key: rule_field(rule, may_skip=True) for key, rule in _ASKED.items()},
)
