"""Making a draw: how many tables, who sits out, and who sits where. Nothing is stored."""

import math
from collections.abc import Sequence
from datetime import date
from itertools import chain
from random import Random
from typing import NamedTuple

from scorepad.club.draws import past
from scorepad.club.draws.pairing import Table, at_tables, best_tables
from scorepad.club.roster import Roster
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Plural, Text
from scorepad.core.values import fold_name, read_name
from scorepad.engine.scoresheet import Scoresheet

MAX_DRAWN = 200


class Seating(NamedTuple):
    """A round before it starts. `model` is a match at a full table, with nobody named."""

    model: Scoresheet
    day: date
    order: list[str]  # Team by team and table by table, and last those who sit out.

    @property
    def tables(self) -> list[Table]:
        sizes = table_sizes(self.model, len(self.order))
        return at_tables(self.order, sizes, len(self.model.sides[0]))

    @property
    def sitting_out(self) -> list[str]:
        return self.order[sum(len(team) for table in self.tables for team in table) :]


def draw(
    roster: Roster,
    model: Scoresheet,
    day: date,
    came: Sequence[object],
    chance: Random | None = None,
) -> Seating:
    chance = chance or Random()
    players = read_players(roster, came)
    sizes, team_size = table_sizes(model, len(players)), len(model.sides[0])
    resting = len(players) - sum(sizes) * team_size
    rests = past.rests(roster, day)

    def choose_players() -> list[str]:
        by_lot = chance.sample(players, len(players))
        return sorted(by_lot, key=lambda name: rests.get(name, past.Rests()))[resting:]

    met = past.meetings(roster, model, day)
    tables = best_tables(players, choose_players, sizes, team_size, met, chance)
    seated = list(chain.from_iterable(chain.from_iterable(tables)))
    return Seating(model, day, seated + [name for name in players if name not in seated])


def as_given(roster: Roster, model: Scoresheet, day: date, order: list[str]) -> Seating:
    """A draw that may have been changed by hand, checked as one is when it is made."""
    players = read_players(roster, order)
    table_sizes(model, len(players))
    return Seating(model, day, players)


def table_sizes(model: Scoresheet, players: int) -> list[int]:
    """The sides at each table. Tables are one smaller only if that gives everyone a seat."""
    sides, team_size = len(model.sides), len(model.sides[0])
    may_be_smaller = team_size == 1 and sides > 2 and sides - 1 in model.preset.sides
    tables = math.ceil(players / sides)
    smaller = tables * sides - players
    if may_be_smaller and 0 < smaller <= tables:
        return [sides] * (tables - smaller) + [sides - 1] * smaller
    seats = sides * team_size
    if players < seats:
        text = Plural(
            "A table needs %(least)s players. Add %(num)s more player, or choose smaller tables.",
            "A table needs %(least)s players. Add %(num)s more players, or choose smaller tables.",
            seats - may_be_smaller - players,
            least=seats - may_be_smaller,
        )
        raise RefusedError(Problem("too_few_players", text, "players"))
    return [sides] * (players // seats)


def read_players(roster: Roster, came: Sequence[object]) -> list[str]:
    """Each as the group spells it, if it knows them."""
    if len(came) > MAX_DRAWN:
        text = Text("A draw takes at most %(most)s players. Split them in two.", most=MAX_DRAWN)
        raise RefusedError(Problem("too_many_players", text, "players"))
    by_folded: dict[str, str] = {}
    for typed in came:
        name = read_name(typed, "players")
        name = known.name if (known := roster.find(name)) else name
        if fold_name(name) in by_folded:
            text = Text("%(name)s is listed twice. Take one out, or tell the two apart.", name=name)
            raise RefusedError(Problem("seated_twice", text, "players"))
        by_folded[fold_name(name)] = name
    return list(by_folded.values())
