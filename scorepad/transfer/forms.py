"""The forms for restoring a group and for importing old results.

The import page shows one step at a time: the file, a question, or the summary. The file and the
answers travel in the form, so the server keeps nothing between the steps.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from flask import current_app, request
from itsdangerous import BadData, URLSafeSerializer
from pydantic import TypeAdapter, ValidationError
from werkzeug.datastructures import MultiDict
from wtforms import FileField, HiddenField, RadioField, SelectField, TextAreaField
from wtforms.validators import Optional

from scorepad.core.json_values import NotJsonError, digest
from scorepad.core.limits import MAX_IMPORT
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import fold_name, tidy_name
from scorepad.games.registry import GAMES
from scorepad.house_rules.forms import rule_field
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import say
from scorepad.known_games import READY_MADE, ready_made_named
from scorepad.players.operations.roster import Roster
from scorepad.transfer.operations.game_names import game_mentioned, game_named, pad
from scorepad.transfer.operations.importing import files
from scorepad.transfer.operations.importing.destinations import (
    Destination,
    Suggestions,
    Title,
    choice_for,
    destination_for,
    lacks_who_wins,
    titles_in,
)
from scorepad.transfer.operations.importing.memory import recall, to_remember, together
from scorepad.transfer.operations.importing.plan import Order, new_names_in
from scorepad.transfer.operations.importing.twins import Twin, likely_twins
from scorepad.transfer.operations.old_results import History, Reason
from scorepad.transfer.operations.spreadsheet.cells import Cells
from scorepad.transfer.operations.spreadsheet.checking import read_checked
from scorepad.transfer.operations.spreadsheet.dates import MAC_EPOCH, ORDERS
from scorepad.transfer.operations.spreadsheet.description import (
    LOST_ROWS,
    ODD_WINNERS,
    Description,
    QuestionError,
    Role,
    RowIs,
    Use,
    read_use,
)
from scorepad.transfer.operations.spreadsheet.headings import Row
from scorepad.transfer.operations.spreadsheet.proposing import propose
from scorepad.transfer.operations.spreadsheet.table import Column, Holds, Table
from scorepad.web.access import current_group
from scorepad.web.fields import DayField, LineField, choices
from scorepad.web.forms import ButtonForm, Form
from scorepad.web.rate_limits import IMPORTS, count_request

_HISTORY = TypeAdapter(History)
_MOST_INPUTS = 4_000  # Two for each game in a file, and two for each column.
_ROWS = {
    RowIs.MATCH: Text("A match"),
    RowIs.PLAYER: Text("One player’s result"),
    RowIs.DEAL: Text("A deal"),
}
_ORDERS = dict(
    zip(ORDERS, (Text("Day first"), Text("Month first"), Text("Year first")), strict=True)
)
_DEAL_FIGURES = {"points": Text("Each deal’s points"), "totals": Text("The totals so far")}
_FIGURES = {"places": Text("Places, and 1 is the winner"), "totals": Text("Each side’s total")}
_DETAILS = ("day", "dates", "deals", "figures")  # Small questions, each asked by itself.
# The inputs that each step shows, by their names up to any hyphen. The others are kept hidden.
_INPUTS = {
    "file": ("game", "title", "wins"),
    "rows": ("transposed", "header", "rows"),
    "columns": ("shape", "role", "name"),
    "game": ("game", "title", "wins", "listed", "bring", "as", "same"),
    "summary": ("same",),
}
_ANSWERS = {"accepted", "from_1904", *_DETAILS, *(x for names in _INPUTS.values() for x in names)}

_ROLES = {
    Role.IGNORED: Text("Left out"),
    Role.DATE: Text("Date"),
    Role.PLAYER: Text("This player’s results"),
    Role.NAMES: Text("Names"),
    Role.SCORES: Text("Scores"),
    Role.WINNER: Text("Winner"),
    Role.LOSER: Text("Loser"),
    Role.PLACE: Text("Place"),
    Role.GAME: Text("Game"),
    Role.MATCH: Text("The match’s number"),
    Role.DEAL: Text("The deal’s number"),
}
_SCORES_BY_OUTCOME = {"winner": Text("The winner’s score"), "loser": Text("The loser’s score")}
_MOST_SIDES = 12
_ROWS_SHOWN = 4  # Below the headings.
_ON_THE_PAD = {"highest": Text("Own name, highest wins"), "lowest": Text("Own name, lowest wins")}
# If a file has more games than this, only those that the group or Scorepad knows start ticked.
_FEW_GAMES = 10


def _games() -> dict[str, Text]:
    """The games that have a name, by key. The ready-made ones come last, in alphabetical order."""
    ready_made = sorted(READY_MADE.values(), key=lambda each: fold_name(say(each.label)))
    built_in = {key: game.label for key, game in GAMES.items() if game is not pad()}
    return built_in | {each.key: each.label for each in ready_made}


class UploadForm(Form):
    file = FileField()

    def __init__(self) -> None:
        # Allow a large body only as multipart, where the number of fields is limited too.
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


class UndoImportForm(ButtonForm):
    import_id = HiddenField()


class ImportForm(UploadForm):
    pasted = TextAreaField()
    carried = HiddenField()  # Signed. An app's plays, or what a workbook held besides its cells.
    file_name = HiddenField()
    previewed = HiddenField()

    rows = RadioField(choices=lambda: choices(_ROWS), validators=[Optional()])
    dates = RadioField(choices=lambda: choices(_ORDERS), validators=[Optional()])
    day = DayField()
    deals = RadioField(choices=lambda: choices(_DEAL_FIGURES), validators=[Optional()])
    figures = RadioField(choices=lambda: choices(_FIGURES), validators=[Optional()])

    # Of the rules asked at the start of a match, an old result needs only its name and who wins.
    game = SelectField(
        choices=lambda: choices({"": Text("Choose")} | _games() | {pad().key: pad().label}),
        default="",
    )
    title = LineField()
    wins = rule_field(pad().rule_by_key["wins"], may_skip=True)

    def __init__(self) -> None:
        request.max_form_parts = _MOST_INPUTS
        super().__init__()
        self.pad_key, self.pad_rules = pad().key, pad().rule_by_key
        self.answers = MultiDict(request.form)
        self.step = "file"
        self.question: QuestionError | None = None
        self.sheet: SheetInputs | None = None
        self.titles: TitleInputs | None = None
        self.twins: dict[str, Twin] = {}

    def order(self) -> Order:
        """Build the import's order from the file and the answers so far.

        `self.step` is updated along the way, so that a refusal is shown at the step it belongs to.
        """
        group_id, source = current_group().id, self._source()
        order = self._from_cells(source) if isinstance(source, Cells) else Order(source)
        self.step = "game"
        titles, suggestions = titles_in(order.history), Suggestions(group_id)
        self.titles = TitleInputs(titles, suggestions, self.answers)
        destinations = self.titles.destinations()
        if untitled := self.titles.untitled:
            destinations[untitled.key] = chosen = self._chosen_game(untitled, suggestions)
            order.memory.game, order.memory.rules = chosen.game.key, dict(chosen.rules)
        file_name = self.file_name.data or order.history.app or ""
        order = replace(order, destinations=destinations, file_name=file_name)
        return replace(order, joined=self._names_to_join(order, Roster(group_id)))

    def was_previewed(self, order: Order) -> bool:
        """Whether the user has seen the summary of exactly this order. Marks it as seen."""
        games = {key: [each.game.key, each.rules] for key, each in order.destinations.items()}
        seen = self.previewed.data
        self.previewed.data = digest([games, str(order.history.results)])
        return bool(seen == self.previewed.data)

    def refuse(self, refusal: RefusedError) -> None:
        if not isinstance(refusal, QuestionError):
            super().refuse(refusal)
            return
        self.question = refusal
        self.step = "rows" if refusal.about == "transposed" else refusal.about
        if refusal.days:
            day = current_language().day
            self.dates.choices = choices({order: day(d) for order, d in refusal.days.items()})

    def go_to_the_chosen_step(self) -> None:
        """Show the step that a button asked for, even if it was not due or has been answered."""
        step = "rows" if "turn" in request.form else request.form.get("show", "")
        is_there = {"rows": self.sheet, "columns": self.sheet, "game": self.titles}
        if is_there.get(step) and step != self.step:
            self.step, self.question = step, None
            self.form_errors.clear()
        if self.sheet and self.step == "rows" and not self.question:
            self.rows.data = self.sheet.proposal.rows

    @property
    def doubt(self) -> str | None:
        """The code of the doubt that the user accepts by going on from this step, if any."""
        code = self.question.code if self.question else None
        return code if code in (LOST_ROWS, ODD_WINNERS) else None

    def details(self) -> list[str]:
        """Return the small questions to show on this step.

        The step about the rows also shows those already answered, so that they can be changed.
        """
        shown = {self.step, *(name for name in _DETAILS if self[name].errors)}
        if self.step == "rows" and self.sheet:
            shown.update(name for name in _DETAILS if self[name].data)
            shown.update(["day"] if self.sheet.lacks_dates else [])
        return [name for name in _DETAILS if name in shown]

    def kept(self) -> Iterator[tuple[str, str]]:
        """Yield the answers that this step doesn't show, to be sent on as hidden inputs."""
        hidden = _ANSWERS - {*_INPUTS.get(self.step, ()), *self.details()}
        pairs = dict.fromkeys(self.answers.items(multi=True))
        return (pair for pair in pairs if pair[1] and pair[0].partition("-")[0] in hidden)

    def _source(self) -> Cells | History:
        """Read the uploaded file, or else the pasted text, or else what an earlier step carried."""
        carried = _read_signed_history(self.carried.data or "")
        if content := self.uploaded():
            source = files.read_file(content)
            self.file_name.data = request.files[self.file.name].filename
            self._forget(*_ANSWERS.difference(_INPUTS["file"]))
            self.pasted.data = source.as_text() if isinstance(source, Cells) else ""
            if isinstance(source, Cells) and source.epoch == MAC_EPOCH:
                self.answers["from_1904"] = "y"
        elif (self.pasted.data or "").strip():
            source = files.read_text(self.pasted.data or "")
            if carried and carried.app:
                self.file_name.data = ""
            elif carried and isinstance(source, Cells):
                epoch = MAC_EPOCH if "from_1904" in self.answers else source.epoch
                source = Cells(source.rows, carried.left_out, epoch)
        elif carried and carried.app:
            return carried
        else:
            raise RefusedError(Problem("no_sheet", Text("Choose a file, or paste the cells.")))
        if isinstance(source, History):
            # An app's file can hold an email address, so only its plays go back into the page.
            self.pasted.data = ""
            self.carried.data = _signed_history(source)
        else:
            self.carried.data = _signed_history(History([], source.left_out))
        return source

    def _forget(self, *names: str) -> None:
        """Drop the answers whose names, up to any hyphen, are among these."""
        for key in [key for key in self.answers if key.partition("-")[0] in names]:
            del self.answers[key]
            if key in self:
                self[key].process(MultiDict())

    def _from_cells(self, cells: Cells) -> Order:
        if "turn" in request.form:
            self.answers["transposed"] = "no" if self.answers.get("transposed") == "yes" else "yes"
            self._forget("header", "rows")
        said = self._description()
        try:
            table, earlier = recall(current_group().id, cells, said)
        except RefusedError:
            self._forget(*_INPUTS["rows"])  # Otherwise every resend would fail alike.
            raise
        if self.answers.get("shape", SheetInputs.shape_of(table)) != SheetInputs.shape_of(table):
            self._forget(*_INPUTS["columns"])
        said = together(earlier, SheetInputs.with_columns(said, table, self.answers))
        proposal = propose(table, said)
        self.sheet, self.step = SheetInputs(table, proposal), "columns"
        self.rows.data = said.rows
        if not (self.game.data or self.title.data):
            self.game.data, self.title.data = said.game, said.rules.get("title", "")
            self.wins.data = self.wins.data or said.rules.get("wins")
        history = read_checked(table, said, proposal)
        return Order(history, headings=table.headings, memory=to_remember(table, said, proposal))

    def _description(self) -> Description:
        header = self.answers.get("header", "")[:9]
        return Description(
            transposed={"yes": True, "no": False}.get(self.answers.get("transposed", "")),
            header=int(header) if header.isdecimal() else None,
            rows=RowIs(self.rows.data) if self.rows.data else None,
            dates=self.dates.data or None,
            day=self.day.data,
            deals=self.deals.data or None,
            figures=self.figures.data or None,
            accepted=frozenset(self.answers.getlist("accepted")) & {LOST_ROWS, ODD_WINNERS},
        )

    def _chosen_game(self, untitled: Title, suggestions: Suggestions) -> Destination:
        if not (self.game.data or self.title.data):
            above = self.sheet.table.left_out[Reason.ABOVE_THE_TABLE] if self.sheet else []
            self.game.data = game.key if (game := game_mentioned(" ".join(above))) else ""
            raise QuestionError("game", Text("The results don’t say which game they are from."))
        if listed := destination_for(untitled, self.game.data or ""):
            name = self.title.data or ""
            named = game_named(name) or ready_made_named(fold_name(name))
            if name and not (named and named.key == self.game.data):
                text = Text(
                    "Is it %(game)s or “%(title)s”? Choose “%(other)s”, or empty the name below.",
                    game=_games()[self.game.data],
                    title=name,
                    other=pad().label,
                )
                raise RefusedError(Problem("two_games", text, "game"))
            return listed
        self.game.data = pad().key
        typed = {"title": self.title.data, "wins": self.wins.data}
        rules = {key: value for key, value in typed.items() if value}
        chosen = suggestions.completed(Destination(pad(), rules), untitled)
        if lacks_who_wins(chosen, untitled):
            raise QuestionError("game", Text("Say whether the highest or the lowest total wins."))
        return chosen

    def _names_to_join(self, order: Order, roster: Roster) -> dict[str, str]:
        """Find the new names that look like someone else's, and return the ticked pairs."""
        known = [player.name for player in roster.players]
        twins = likely_twins(new_names_in(order, roster), known, order.history.results)
        self.twins = {digest(twin): twin for twin in twins}
        ticked = self.answers.getlist("same")
        return dict(twin for key, twin in self.twins.items() if key in ticked)


class SheetInputs:
    """What the template needs to ask about a table's rows and columns."""

    def __init__(self, table: Table, proposal: Description) -> None:
        self.table, self.proposal = table, proposal
        self.shape = self.shape_of(table)
        # An empty column is not asked about, so that it can hold a player next time.
        self.columns = [column for column in table.columns if column.values]
        self.lacks_dates = not any(column.values for column in table.having(proposal, Role.DATE))

    @staticmethod
    def shape_of(table: Table) -> str:
        """Return a digest of the table's layout. If that changes, the chosen roles are dropped."""
        return digest([table.transposed, [(each.index, each.heading) for each in table.columns]])

    @staticmethod
    def with_columns(said: Description, table: Table, sent: MultiDict[str, str]) -> Description:
        columns, names = {}, {}
        for at in (column.index for column in table.columns):
            if "rest" in sent and sent.get(f"role-{at}") == "":
                sent[f"role-{at}"] = Role.IGNORED
            if use := read_use(sent.get(f"role-{at}", "")):
                columns[at] = use
            names[at] = tidy_name(sent.get(f"name-{at}", ""))
        return replace(said, columns=columns, names=names)

    def top(self) -> list[Row]:
        table = self.table
        header = [table.header] if table.header else []
        return [*table.above[-3 * _ROWS_SHOWN :], *header, *table.rows[:_ROWS_SHOWN]]

    def could_be_a_guests(self, column: Column) -> bool:
        use = self.proposal.columns.get(column.index, Use(Role.PLAYER))
        return column.lacks_a_name and use.role is Role.PLAYER

    def options(self) -> list[tuple[str, dict[str, str]]]:
        """Return the roles as labelled option groups: the general ones, and one for each side.

        There can be as many sides as there are columns of words.
        """
        plain = {str(role): say(label) for role, label in _ROLES.items()}
        plain |= {f"scores:{side}": say(label) for side, label in _SCORES_BY_OUTCOME.items()}
        words = sum(column.holds in (Holds.WORDS, Holds.MARKS) for column in self.columns)
        used = [int(use.side) for use in self.proposal.columns.values() if use.side.isdecimal()]
        groups = [(say(Text("Roles")), plain)]
        for side in range(1, max([2, min(words, _MOST_SIDES), *used]) + 1):
            label = Text("Side %(number)s", number=side)
            roles = (Role.NAMES, Role.SCORES, Role.WINNER, Role.LOSER, Role.PLACE)
            uses = {f"{role}:{side}": f"{say(label)}: {say(_ROLES[role])}" for role in roles}
            groups.append((say(label), uses))
        return groups


class TitleInput(NamedTuple):
    title: Title
    key: str
    is_ticked: bool
    destination: Destination

    @property
    def choice(self) -> str:
        return choice_for(self.destination, self.title)


class TitleInputs:
    """The inputs for each title in a file: whether to import it, and as which game."""

    def __init__(
        self, titles: list[Title], suggestions: Suggestions, sent: MultiDict[str, str]
    ) -> None:
        self.untitled = next((title for title in titles if not title.name), None)
        self.inputs: list[TitleInput] = []
        for title in (title for title in titles if title.name):
            key = digest(title.key)[:12]
            answer = destination_for(title, sent.get(f"as-{key}", ""))
            if "listed" in sent:
                is_ticked = key in sent.getlist("bring")
            else:
                is_ticked = len(titles) <= _FEW_GAMES or suggestions.is_familiar(title)
            destination = answer or suggestions.for_title(title)
            self.inputs.append(TitleInput(title, key, is_ticked or "all" in sent, destination))
        if "all" in sent:
            sent.setlist("bring", [each.key for each in self.inputs])

    def options(self) -> list[tuple[str, str]]:
        return [(choice, say(label)) for choice, label in (_ON_THE_PAD | _games()).items()]

    def destinations(self) -> dict[str, Destination]:
        if any(each.is_ticked and not each.choice for each in self.inputs):
            raise QuestionError("game", Text("Say whether the highest or the lowest total wins."))
        return {each.title.key: each.destination for each in self.inputs if each.is_ticked}


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt="import")


def _signed_history(history: History) -> str:
    return _signer().dumps(_HISTORY.dump_python(history, mode="json"))


def _read_signed_history(packed: str) -> History | None:
    try:
        return _HISTORY.validate_python(_signer().loads(packed))
    except (BadData, ValidationError):
        return None
