"""The inputs that an import has one of for each column, and for each game."""

from dataclasses import replace
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from scorepad.core.json_values import digest
from scorepad.core.text import Text
from scorepad.core.values import tidy_name
from scorepad.games.registry import GAMES
from scorepad.i18n.words import say
from scorepad.transfer.operations.game_names import pad
from scorepad.transfer.operations.importing.destinations import (
    Destination,
    Suggestions,
    Title,
    choice_for,
    destination_for,
)
from scorepad.transfer.operations.spreadsheet.description import (
    Description,
    QuestionError,
    Role,
    Use,
    read_use,
)
from scorepad.transfer.operations.spreadsheet.headings import Row
from scorepad.transfer.operations.spreadsheet.table import Column, Holds, Table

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
_FEW_GAMES = 10  # Of more than this, only those that the group or we know are ticked at first.


class SheetInputs:
    """A table as the questions about its rows and columns show it."""

    def __init__(self, table: Table, proposal: Description) -> None:
        self.table, self.proposal = table, proposal
        self.shape = self.shape_of(table)
        # An empty column is not asked about, so that it can hold a player next time.
        self.columns = [column for column in table.columns if column.values]
        self.lacks_dates = not any(column.values for column in table.having(proposal, Role.DATE))

    @staticmethod
    def shape_of(table: Table) -> str:
        """Roles that were chosen for one shape of table don't hold for another."""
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
        """Groups of roles, each with its label. There can be a side for each column of words."""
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
        ours = {key: game.label for key, game in GAMES.items() if game is not pad()}
        return [(choice, say(label)) for choice, label in (_ON_THE_PAD | ours).items()]

    def destinations(self) -> dict[str, Destination]:
        if any(each.is_ticked and not each.choice for each in self.inputs):
            raise QuestionError("game", Text("Say whether the highest or the lowest total wins."))
        return {each.title.key: each.destination for each in self.inputs if each.is_ticked}
