"""Importing old results. The file travels in the form, so nothing is kept on the server."""

from dataclasses import replace

from flask import current_app, request
from itsdangerous import BadData, URLSafeSerializer
from pydantic import TypeAdapter, ValidationError
from wtforms import HiddenField, RadioField, SelectField, TextAreaField
from wtforms.validators import Optional

from scorepad.club.roster import Roster
from scorepad.core.digest import digest
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.games.registry import GAMES
from scorepad.i18n.languages import current_language
from scorepad.transfer.game_names import game_mentioned, game_named, pad
from scorepad.transfer.importing import files
from scorepad.transfer.importing.destinations import Destination, Suggestions, titles_in
from scorepad.transfer.importing.plan import Order, new_names_in
from scorepad.transfer.importing.twins import Twin, likely_twins
from scorepad.transfer.old_results import History
from scorepad.transfer.spreadsheet.cells import Cells
from scorepad.transfer.spreadsheet.dates import ORDERS
from scorepad.transfer.spreadsheet.days import DateOrderError
from scorepad.transfer.spreadsheet.reading import Answers, read_table
from scorepad.transfer.spreadsheet.table import find_table
from scorepad.web.access import current_group
from scorepad.web.forms.base import ButtonForm
from scorepad.web.forms.data import UploadForm
from scorepad.web.forms.import_inputs import ColumnInputs, TitleInputs
from scorepad.web.forms.inputs import DayField, LineField, choices
from scorepad.web.forms.rule_inputs import rule_field

_HISTORY = TypeAdapter(History)
_MOST_INPUTS = 4_000  # Two for each game in a file, and two for each column.
_DEAL_FIGURES = {"points": Text("Each deal’s points"), "totals": Text("The totals so far")}
_FIGURES = {"places": Text("Places, and 1 is the winner"), "totals": Text("Each side’s total")}


class UndoImportForm(ButtonForm):
    import_id = HiddenField()


class ImportForm(UploadForm):
    pasted = TextAreaField()
    carried = HiddenField()  # What was read from the file, and is not among the cells.
    file_name = HiddenField()
    previewed = HiddenField()

    # Of the rules asked at the start of a match, an old result needs only its name and who wins.
    game = SelectField(choices=lambda: choices({key: game.label for key, game in GAMES.items()}))
    title = LineField()
    wins = rule_field(pad().rule_by_key["wins"], may_skip=True)

    dates = RadioField(
        choices=lambda: choices({order: order for order in ORDERS}), validators=[Optional()]
    )
    day = DayField()
    deals = RadioField(choices=lambda: choices(_DEAL_FIGURES), validators=[Optional()])
    figures = RadioField(choices=lambda: choices(_FIGURES), validators=[Optional()])

    def __init__(self) -> None:
        request.max_form_parts = _MOST_INPUTS
        super().__init__()
        self.pad_rules = pad().rule_by_key
        self.answers = request.form
        self.app: str | None = None
        self.columns: ColumnInputs | None = None
        self.titles: TitleInputs | None = None
        self.twins: dict[str, Twin] = {}

    @property
    def is_on_the_pad(self) -> bool:
        return bool(self.game.data == pad().key)

    def order(self) -> Order:
        """As it goes it notes what there is to ask about, so that a refusal can show that."""
        group_id, source = current_group().id, self._source()
        if isinstance(source, Cells):
            order = self._from_cells(source)
        else:
            order, self.app = Order(source), source.app
        titles, suggestions = titles_in(order.history), Suggestions(group_id)
        self.titles = TitleInputs(titles, suggestions, self.answers)
        destinations = self.titles.destinations()
        if untitled := self.titles.untitled:
            destinations[untitled.key] = suggestions.completed(self._chosen_game(), untitled)
        file_name = self.file_name.data or order.history.app or ""
        order = replace(order, destinations=destinations, file_name=file_name)
        return replace(order, joined=self._joined(order, Roster(group_id)))

    def was_previewed(self, order: Order) -> bool:
        """Whether the player has seen just this. From now on they have."""
        games = {key: [each.game.key, each.rules] for key, each in order.destinations.items()}
        seen = self.previewed.data
        self.previewed.data = digest([games, order.joined, str(order.history.results)])
        return bool(seen == self.previewed.data)

    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, DateOrderError):
            day = current_language().day
            self.dates.choices = choices({order: day(d) for order, d in refusal.options.items()})
        super().refuse(refusal)

    def _source(self) -> Cells | History:
        carried = _unpacked(self.carried.data or "")
        if content := self.uploaded():
            source = files.read_file(content)
            self.file_name.data = request.files[self.file.name].filename
            self._forget_the_last_file()
            self.pasted.data = source.as_text() if isinstance(source, Cells) else ""
        elif (self.pasted.data or "").strip():
            source = files.read_text(self.pasted.data or "")
            if carried and carried.app:
                self.file_name.data = ""
            elif carried and isinstance(source, Cells):
                source = source._replace(left_out=carried.left_out)
        elif carried and carried.app:
            return carried
        else:
            raise RefusedError(Problem("no_sheet", Text("Choose a file, or paste the cells.")))
        if isinstance(source, History):
            self.pasted.data = ""  # It can hold an email address, which the plays alone don't.
            self.carried.data = _packed(source)
        else:
            self.carried.data = _packed(History([], source.left_out))
        return source

    def _forget_the_last_file(self) -> None:
        self.answers = type(self.answers)()
        if self.carried.data:
            self.dates.data = self.day.data = self.deals.data = self.day.raw_data = None
            self.figures.data = None

    def _from_cells(self, cells: Cells) -> Order:
        table = find_table(*cells)
        self.columns = columns = ColumnInputs(table, current_group().id, self.answers)
        if columns.is_new:
            self._offer_the_game_in(table.captions)
        answers = Answers(
            self.dates.data or None,
            self.day.data,
            columns.names,
            self.deals.data,
            self.figures.data,
        )
        history = read_table(table, columns.roles, answers)
        return Order(history, headings=table.headings, roles=columns.to_remember())

    def _offer_the_game_in(self, captions: list[str]) -> None:
        """Unless the player has chosen another than the one that the form opens on."""
        is_untouched = self.game.data == next(iter(GAMES)) and not self.title.data
        if is_untouched and (game := game_mentioned(" ".join(captions))):
            self.game.data = game.key

    def _chosen_game(self) -> Destination:
        game = GAMES[self.game.data]
        if game is pad():
            typed = {"title": self.title.data, "wins": self.wins.data}
            return Destination(game, {key: value for key, value in typed.items() if value})
        if self.title.data and game_named(self.title.data) is not game:
            text = Text(
                "Is it %(game)s or “%(title)s”? Choose “%(other)s”, or empty the name below.",
                game=game.label,
                title=self.title.data,
                other=pad().label,
            )
            raise RefusedError(Problem("two_games", text, "game"))
        return Destination(game)

    def _joined(self, order: Order, roster: Roster) -> dict[str, str]:
        known = [player.name for player in roster.players]
        twins = likely_twins(new_names_in(order, roster), known, order.history.results)
        self.twins = {digest(twin): twin for twin in twins}
        ticked = self.answers.getlist("same")
        return dict(twin for key, twin in self.twins.items() if key in ticked)


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt="import")


def _packed(history: History) -> str:
    return _signer().dumps(_HISTORY.dump_python(history, mode="json"))


def _unpacked(packed: str) -> History | None:
    try:
        return _HISTORY.validate_python(_signer().loads(packed))
    except (BadData, ValidationError):
        return None
