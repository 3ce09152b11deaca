"""The inputs that an import's preview has one of for each column, and for each game."""

from collections.abc import Iterator
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from scorepad.core.digest import digest
from scorepad.core.names import tidy_name
from scorepad.core.text import Text
from scorepad.games.registry import GAMES
from scorepad.i18n.words import say
from scorepad.transfer.game_names import pad
from scorepad.transfer.importing.destinations import (
    Destination,
    Suggestions,
    Title,
    choice_for,
    destination_for,
)
from scorepad.transfer.importing.memory import remembered_roles, roles_to_remember
from scorepad.transfer.spreadsheet.columns import Column, Role
from scorepad.transfer.spreadsheet.guessing import guess_roles
from scorepad.transfer.spreadsheet.layouts import ROLE_LABELS, needs_a_name
from scorepad.transfer.spreadsheet.table import Table

_ON_THE_PAD = {"highest": Text("Own name, highest wins"), "lowest": Text("Own name, lowest wins")}
_FEW_GAMES = 10  # Of more than this, only those that the group or we know are ticked at first.


class ColumnInputs:
    """A role counts as chosen once it differs from what was guessed. The rest are guessed anew."""

    labels = ROLE_LABELS

    def __init__(self, table: Table, group_id: int, sent: MultiDict[str, str]) -> None:
        self.table = table
        self.shape = digest([(column.index, column.heading) for column in table.columns])
        self.is_new = sent.get("shape") != self.shape
        self._sent = MultiDict() if self.is_new else sent
        self._chosen = remembered_roles(group_id, table) | dict(self._changed())
        self.roles = guess_roles(table, self._chosen)
        self.names = {
            column: tidy_name(self._sent.get(f"name-{column.index}", ""))
            for column, role in self.roles.items()
            if role is Role.PLAYER and needs_a_name(column)
        }

    @property
    def guessed(self) -> str:
        roles = self.roles.items()
        return " ".join(f"{each.index}:{role}" for each, role in roles if each not in self._chosen)

    @property
    def lacks_dates(self) -> bool:
        return Role.DATE not in self.roles.values()

    def to_remember(self) -> dict[int, Role]:
        return roles_to_remember(self.table, self._chosen, self.roles)

    def _changed(self) -> Iterator[tuple[Column, Role]]:
        guessed = set(self._sent.get("guessed", "").split())
        for column in self.table.columns:
            role = self._sent.get(f"role-{column.index}", "")
            if role in ROLE_LABELS and f"{column.index}:{role}" not in guessed:
                yield column, Role(role)


class TitleInput(NamedTuple):
    title: Title
    key: str
    is_ticked: bool
    destination: Destination

    @property
    def choice(self) -> str:
        return choice_for(self.destination)


class TitleInputs:
    def __init__(
        self, titles: list[Title], suggestions: Suggestions, sent: MultiDict[str, str]
    ) -> None:
        self.untitled = next((title for title in titles if not title.name), None)
        self.inputs: list[TitleInput] = []
        for title in (title for title in titles if title.name):
            key = digest(title.key)[:12]
            if answer := destination_for(title, sent.get(f"as-{key}", "")):
                is_ticked = key in sent.getlist("bring")
            else:
                is_ticked = len(titles) <= _FEW_GAMES or suggestions.is_familiar(title)
            destination = answer or suggestions.for_title(title)
            self.inputs.append(TitleInput(title, key, is_ticked or "all" in sent, destination))

    def options(self) -> list[tuple[str, str]]:
        ours = {key: game.label for key, game in GAMES.items() if game is not pad()}
        return [(choice, say(label)) for choice, label in (_ON_THE_PAD | ours).items()]

    def destinations(self) -> dict[str, Destination]:
        return {each.title.key: each.destination for each in self.inputs if each.is_ticked}
