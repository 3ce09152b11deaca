"""Plans what an import would change in a group, and carries the plan out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.engine.scoresheet import Scoresheet
from scorepad.players.operations.roster import MAX_PLAYERS, Roster
from scorepad.storage.models import Group, Import
from scorepad.transfer.operations.importing.destinations import Destinations
from scorepad.transfer.operations.importing.duplicates import find_duplicates, new_token
from scorepad.transfer.operations.importing.memory import Memory, memory_of
from scorepad.transfer.operations.importing.scoresheets import Placed, Placer
from scorepad.transfer.operations.importing.storing import (
    Basis,
    NewMatch,
    OutdatedError,
    imports_of,
    store_import,
    undo_import,
)
from scorepad.transfer.operations.old_results import (
    History,
    LeftOut,
    Reason,
    Side,
    read_title,
)
from scorepad.transfer.operations.spreadsheet.phrases import names_in

_TRIES = 3


@dataclass(frozen=True)
class Order:
    """What to import: a file's results, and all of the user's choices about them."""

    history: History
    destinations: Destinations = field(default_factory=dict)
    # Maps a new spelling to the name that it stands for.
    joined: Mapping[str, str] = field(default_factory=dict)
    file_name: str = ""
    headings: str | None = None
    memory: Memory = field(default_factory=Memory)


class OfOneGame(NamedTuple):
    blank: Scoresheet
    matches: int


@dataclass(frozen=True)
class Plan:
    """What an import would add, and what it would leave out."""

    new: list[Placed]
    already_there: int
    discarded: int  # How many of those are discarded. Importing again doesn't bring them back.
    left_out: LeftOut
    basis: Basis
    everything: list[Placed]  # Also what is there already.
    other_games: Counter[tuple[str, str]]  # New results that the group has under another game.
    alike_imports: list[Import | None]  # None stands for an import by the first release.

    def by_game(self) -> list[OfOneGame]:
        """Count the new matches of each game, the most played first."""
        games: dict[tuple[str, str], list[Scoresheet]] = {}
        for _, blank in self.new:
            games.setdefault((blank.game.key, blank.rules.get("title", "")), []).append(blank)
        counted = [OfOneGame(blanks[0], len(blanks)) for blanks in games.values()]
        return sorted(counted, key=lambda each: -each.matches)


def plan_import(group: Group, order: Order) -> Plan:
    earlier = imports_of(group.id)
    roster = Roster(group.id)
    joined = {alias: name for alias, name in order.joined.items() if not roster.find(alias)}
    left_out = {reason: list(names) for reason, names in order.history.left_out.items()}
    if len(unknown := new_names_in(order, roster)) - len(joined) > MAX_PLAYERS:
        _require_room(len(roster.players) + len(unknown))  # Before the slow part.
    placed = list(_placed(group, order, _Spellings(roster, joined), left_out))
    headings = [heading for record in earlier for heading in memory_of(record).left_out]
    headings += left_out.get(Reason.COLUMN, [])
    skipped = [name for each in headings for name in names_in(each)]
    same_file = [record.id for record in earlier if _is_same_file(record, order)]
    duplicates, other_games, alike = find_duplicates(roster, placed, skipped, same_file)
    new = [each for index, each in enumerate(placed) if index not in duplicates]
    blanks = {id(each.blank): each.blank for each in new}.values()
    names = dict.fromkeys(name for each in blanks for side in each.sides for name in side if name)
    basis = Basis(
        imports=frozenset(record.id for record in earlier),
        known_names=[name for name in names if roster.find(name)],
        new_names=[name for name in names if not roster.find(name)],
        joined={alias: name for alias, name in joined.items() if name in names},
    )
    _require_room(len(roster.players) + len(basis.new_names))
    discarded = sum(match.discarded for match in duplicates.values())
    by_id: dict[int | None, Import] = {record.id: record for record in earlier}
    records = [by_id.get(import_id) for import_id in alike]
    return Plan(new, len(duplicates), discarded, left_out, basis, placed, other_games, records)


def _is_same_file(record: Import, order: Order) -> bool:
    has_its_name = order.file_name and record.name == read_title(order.file_name)
    return bool(has_its_name or (order.headings and record.headings == order.headings))


def new_names_in(order: Order, roster: Roster) -> list[str]:
    """Return the names in the chosen games that the group doesn't know, as first spelt."""
    lineups = dict.fromkeys((result.title, result.sides) for result in order.history.results)
    chosen = (sides for title, sides in lineups if fold_name(title) in order.destinations)
    spellings = dict.fromkeys(name for sides in chosen for side in sides for name in side if name)
    first: dict[str, str] = {}
    for name in spellings:
        first.setdefault(fold_name(name), name)
    return [name for name in first.values() if not roster.find(name)]


def run_import(group: Group, order: Order) -> Plan:
    """Plan and store an import. It is planned again if the group changes, as by a double tap."""
    for _ in range(_TRIES):
        with suppress(OutdatedError):
            plan = plan_import(group, order)
            if plan.new:
                store_import(_record(group, order, plan), plan.basis, _matches(plan))
            return plan
    raise OutdatedError


def take_out(record: Import) -> None:
    """Undo an import."""
    undo_import(record.group_id, record.id, memory_of(record).joined)


class _Spellings:
    """One spelling for each player: the group's own, or else the file's first."""

    def __init__(self, roster: Roster, joined: Mapping[str, str]) -> None:
        self._roster = roster
        self._joined = {fold_name(alias): name for alias, name in joined.items()}
        self._first = {fold_name(name): name for name in joined.values()}
        self.of_sides = cache(self._of_sides)

    def _of_sides(self, sides: tuple[Side, ...]) -> tuple[Side, ...]:
        return tuple(tuple(name and self._of(name) for name in side) for side in sides)

    def _of(self, typed: str) -> str:
        name = self._joined.get(fold_name(typed), typed)
        player = self._roster.find(name)
        return player.name if player else self._first.setdefault(fold_name(name), name)


def _placed(group: Group, order: Order, names: _Spellings, left_out: LeftOut) -> Iterator[Placed]:
    """Fit each result to its game.

    A sheet's row that doesn't fit is refused, since the user can correct it. An app's play that
    doesn't fit is left out.
    """
    placers = {key: Placer(group, each) for key, each in order.destinations.items()}
    folded = cache(fold_name)
    for result in order.history.results:
        if (placer := placers.get(folded(result.title))) is None:
            left_out.setdefault(Reason.NOT_CHOSEN, []).append(result.title or "?")
            continue
        try:
            yield placer.place(result, names.of_sides(result.sides))
        except RefusedError as refusal:
            if order.history.app is None:
                why = refusal.problems[0]
                raise order.history.origin.refusal(result.number, why.text, why.code) from refusal
            left_out.setdefault(Reason.UNFIT, []).append(f"{result.played_on} {result.title}")


def _require_room(players: int) -> None:
    if players > MAX_PLAYERS:
        text = Text(
            "With these names the group would have %(players)s players. It holds at most %(most)s.",
            players=players,
            most=MAX_PLAYERS,
        )
        raise RefusedError(Problem("too_many_players", text))


def _record(group: Group, order: Order, plan: Plan) -> Import:
    undoing = {"left_out": plan.left_out.get(Reason.COLUMN, []), "joined": list(plan.basis.joined)}
    return Import(
        group_id=group.id,
        name=read_title(order.file_name),
        headings=order.headings,
        choices=order.memory.model_dump(mode="json", exclude_defaults=True) | undoing,
    )


def _matches(plan: Plan) -> Iterator[NewMatch]:
    for each in plan.new:
        yield NewMatch(each.scoresheet(), each.result.played_on, new_token(each))
