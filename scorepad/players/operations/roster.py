"""Finding a group's players, and giving new names a player."""

from collections import Counter
from itertools import chain, zip_longest

from sqlalchemy import select

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import fold_name, read_name
from scorepad.engine.document import seated_twice
from scorepad.engine.scoresheet import Sides
from scorepad.screen.labels import COLOURS
from scorepad.storage.database import db
from scorepad.storage.locks import GoneError
from scorepad.storage.models import (
    Group,
    Player,
    not_pending,
)

MAX_PLAYERS = 500


def players_of(group_id: int) -> list[Player]:
    is_seen = (Player.group_id == group_id) & not_pending(Player.import_id, group_id)
    in_group = select(Player).where(is_seen).order_by(Player.id)
    return list(db.session.scalars(in_group.execution_options(populate_existing=True)))


def players_by_id(group_id: int) -> dict[int, Player]:
    return {player.id: player for player in players_of(group_id)}


def find_player(group: Group, player_id: int) -> Player | None:
    asked_for = select(Player).filter_by(id=player_id, group_id=group.id)
    return db.session.scalar(asked_for.where(not_pending(Player.import_id, group.id)))


class Roster:
    """A group's players, found by name or alias. Hold the group's lock to add any."""

    def __init__(self, group_id: int) -> None:
        self.group_id = group_id
        self.players = players_of(group_id)
        self._by_name = {
            fold_name(name): player
            for player in self.players
            for name in (*player.aliases, player.name)
        }

    def find(self, name: str) -> Player | None:
        return self._by_name.get(fold_name(name))

    def require_free(self, name: str, but_for: Player | None = None) -> None:
        if (holder := self.find(name)) and holder is not but_for:
            text = Text("That name belongs to %(name)s already.", name=holder.name)
            raise RefusedError(Problem("name_taken", text, "name"))

    def take_over(self, name: str) -> None:
        """Free a name that is only someone's alias, so that another player can have it."""
        folded = fold_name(name)
        if (holder := self.find(name)) and holder.folded_name != folded:
            holder.aliases = [alias for alias in holder.aliases if fold_name(alias) != folded]
            del self._by_name[folded]

    def add(self, name: str, aliases: tuple[str, ...] = ()) -> Player:
        name, *others = names = [read_name(spelling) for spelling in (name, *aliases)]
        for spelling in names:
            self.require_free(spelling)
        if len(self.players) >= MAX_PLAYERS:
            text = Text("A group holds at most %(most)s players.", most=MAX_PLAYERS)
            raise RefusedError(Problem("too_many_players", text, "name"))
        in_use = Counter(player.colour for player in self.players)
        player = Player(
            group_id=self.group_id,
            name=name,
            folded_name=fold_name(name),
            colour=min(range(COLOURS), key=in_use.__getitem__),
            aliases=others,
        )
        db.session.add(player)
        db.session.flush()
        self.players.append(player)
        self._by_name |= dict.fromkeys(map(fold_name, names), player)
        return player

    def seat(self, sides: Sides) -> list[list[Player | None]]:
        """The player in each seat. A new name becomes a new player."""
        # Add new players in seating order, so that new teams get the first colours, which differ
        # most.
        for name in chain.from_iterable(zip_longest(*sides)):
            if name and not self.find(name):
                self.add(name)
        seated = [[self.find(name) if name else None for name in side] for side in sides]
        # Two different names can be one player, after a merge.
        for player, seats in Counter(player for side in seated for player in side).items():
            if player and seats > 1:
                raise seated_twice(player.name)
        return seated


def current_roster(*players: Player) -> Roster:
    """Read these players' roster afresh, under the group's lock. Refuses if one of them is gone."""
    roster = Roster(players[0].group_id)
    if not set(players) <= set(roster.players):
        text = Text("That player has just been merged with another, or forgotten.")
        raise GoneError(Problem("player_gone", text))
    return roster
