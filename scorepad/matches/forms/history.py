"""The filter above history and standings. It is in the address, so it can be bookmarked."""

from collections.abc import Mapping
from datetime import date
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from flask import abort, request
from wtforms import Form, StringField

from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.i18n.words import say
from scorepad.known_games import KnownGame, is_game_key
from scorepad.matches.operations import history
from scorepad.matches.operations.history import Selection
from scorepad.players.operations.roster import find_player
from scorepad.storage.models import Group, Player
from scorepad.web.errors import MissingError
from scorepad.web.fields import DayField, LineField, WholeNumberField, invalid

NO_SUCH_PLAYER = Text("There is no such player. They may have been merged or forgotten.")
CARRIED = ("game", "title", "year", "from", "to", "all")  # With `all`, no season opens first.


def carried_filter(**more: Any) -> str:
    """A query string that carries this page's game and period to another page.

    `more` adds parameters, or with None drops them.
    """
    given = {name: request.args.get(name) for name in CARRIED} | more
    parts = {name: value for name, value in given.items() if value}
    return f"?{urlencode(parts)}" if parts else ""


class FilterForm(Form):
    game = StringField()
    title = LineField()
    year = WholeNumberField(least=1, required=False)
    since = DayField(name="from", any_day=True)
    until = DayField(name="to", any_day=True)
    player_id = WholeNumberField(name="player", least=1, required=False)
    opponent_id = WholeNumberField(name="against", least=1, required=False)
    partner_id = WholeNumberField(name="with", least=1, required=False)

    def __init__(self, group: Group, always: Mapping[str, str] | None = None) -> None:
        """`always` goes into every address that the filter leads to."""
        super().__init__(request.args)
        self.group = group
        self.asked = {**request.args.to_dict(), **(always or {})}
        self.validate()
        if (
            not (self.game.data is None or is_game_key(self.game.data))
            or self.title.errors
            or (self.year.data or 0) > 9999
        ):
            abort(404)
        self.player = self._player_in(self.player_id)
        self.opponent = self._player_in(self.opponent_id) if self.player else None
        self.partner = self._player_in(self.partner_id) if self.player else None

    def _player_in(self, field: WholeNumberField) -> Player | None:
        if not field.data:
            return None
        if player := find_player(self.group, field.data):
            return player
        raise MissingError(NO_SUCH_PLAYER)

    def validate_until(self, field: DayField) -> None:
        if self.since.data and field.data and field.data < self.since.data:
            raise invalid(Text("The period ends before it begins."))

    @property
    def selection(self) -> Selection:
        year = self.year.data
        return Selection(
            self.group.id,
            game=self.game.data,
            title=self.title.data if self.game.data else None,
            since=date(year, 1, 1) if year else self.since.data,
            until=date(year, 12, 31) if year else self.until.data,
            player_id=self.player_id.data,
            opponent_id=self.opponent.id if self.opponent else None,
            partner_id=self.partner.id if self.partner else None,
        )

    @property
    def whose(self) -> Text | str:
        """Whose matches are chosen, in words."""
        if not self.player:
            return Text("Everyone")
        name = self.player.name
        if self.opponent:
            return Text("%(name)s against %(other)s", name=name, other=self.opponent.name)
        if self.partner:
            return Text("%(name)s with %(other)s", name=name, other=self.partner.name)
        return name

    @cached_property
    def games(self) -> list[tuple[str, str, str]]:
        """Key, title and what to call it, for each game that the group has played."""
        played = history.games_played(self.group.id)
        return [(key, title, title or say(KnownGame(key).label)) for key, title in played]

    def is_for(self, game: str, title: str) -> bool:
        return game == self.game.data and fold_name(title) == fold_name(self.title.data)

    @property
    def game_name(self) -> str:
        """The chosen game's name, spelled as in the group's matches, or else as in the address."""
        if not self.game.data:
            return say(Text("All games"))
        played = (name for key, title, name in self.games if self.is_for(key, title))
        return next(played, self.title.data or say(KnownGame(self.game.data).label))

    def name_of(self, game: str, folded_title: str) -> str:
        """The name to show for a game that the group has played."""
        played = ((key, fold_name(title), name) for key, title, name in self.games)
        return next((name for *its, name in played if its == [game, folded_title]), folded_title)

    @cached_property
    def years(self) -> list[int]:
        return history.years_played(Selection(self.group.id))

    def query(self, **changes: Any) -> str:
        """The query string for this filter's first page, with `changes`. None drops a parameter."""
        parts = self.asked | {"after": None} | changes
        return "?" + urlencode({name: value for name, value in parts.items() if value})
