"""Making a draw: how many tables, who sits out, and who sits where. Nothing is stored."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from fractions import Fraction
from itertools import chain
from random import Random
from typing import NamedTuple

from sqlalchemy import case, func, select
from sqlalchemy.orm import aliased

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Plural, Text
from scorepad.core.values import fold_name, read_name
from scorepad.engine.scoresheet import Scoresheet
from scorepad.known_games import game_of
from scorepad.matches.operations.history import Selection
from scorepad.nights.operations.pairing import Meetings, Table, at_tables, best_tables
from scorepad.players.operations.roster import Roster
from scorepad.storage.database import db
from scorepad.storage.models import Attendance, Draw, Match, Seat

MAX_DRAWN = 200

_LOOKING_BACK = timedelta(days=365)

# A round whose matches have all been discarded never took place.
TOOK_PLACE = select(Match.id).where(Match.draw_id == Draw.id, ~Match.discarded).exists()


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


class Rests(NamedTuple):
    """How much someone has sat out. Whoever sorts first is the next to sit out."""

    that_day: int = 0
    share_of_draws: Fraction = Fraction(0)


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
    rested = rests(roster, day)

    def choose_players() -> list[str]:
        by_lot = chance.sample(players, len(players))
        return sorted(by_lot, key=lambda name: rested.get(name, Rests()))[resting:]

    met = meetings(roster, model, day)
    tables = best_tables(players, choose_players, sizes, team_size, met, chance)
    seated = list(chain.from_iterable(chain.from_iterable(tables)))
    return Seating(model, day, seated + [name for name in players if name not in seated])


def as_given(roster: Roster, model: Scoresheet, day: date, order: list[str]) -> Seating:
    """Check a draw that may have been changed by hand, and return it as a `Seating`."""
    players = read_players(roster, order)
    table_sizes(model, len(players))
    return Seating(model, day, players)


def table_sizes(model: Scoresheet, players: int) -> list[int]:
    """Return the number of sides at each table.

    Some tables are one side short, but only if that gives everyone a seat.
    """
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
    """Check the names of those who came, and spell known players as the group does."""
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


def meetings(roster: Roster, model: Scoresheet, day: date) -> Meetings:
    """Count who has played with and against whom in this game, from a year before `day`.

    Unfinished matches count too.
    """
    since = max(day, date.min + _LOOKING_BACK) - _LOOKING_BACK
    known = game_of(model)
    selection = Selection(roster.group_id, known.key, known.folded_title, since)
    other = aliased(Seat)
    pair = (Seat.player_id, other.player_id)
    counts = (
        select(*pair, func.count(case((Seat.side == other.side, 1))), func.count())
        .join(other, (other.match_id == Seat.match_id) & (other.player_id > Seat.player_id))
        .join(Match, Match.id == Seat.match_id)
        .where(*selection.conditions())
        .group_by(*pair)
    )
    names = {player.id: player.name for player in roster.players}
    met = Meetings(defaultdict(Counter), defaultdict(Counter))
    for one_id, other_id, as_partners, in_all in db.session.execute(counts):
        if one_id in names and other_id in names:  # A player may be newer than the roster.
            a, b = names[one_id], names[other_id]
            met.partners[a][b] = met.partners[b][a] = as_partners
            met.opponents[a][b] = met.opponents[b][a] = in_all - as_partners
    return met


def rests(roster: Roster, day: date) -> dict[str, Rests]:
    """Return how much each player has sat out, by name, in the draws of every game."""
    sat_out = func.count(case((Attendance.sat_out, 1)))
    that_day = func.count(case((Attendance.sat_out & (Draw.played_on == day), 1)))
    counts = (
        select(Attendance.player_id, that_day, sat_out, func.count())
        .join(Draw)
        .where(Draw.group_id == roster.group_id, TOOK_PLACE)
        .group_by(Attendance.player_id)
    )
    by_id = {
        player_id: Rests(today, Fraction(times, came))
        for player_id, today, times, came in db.session.execute(counts)
    }
    return {player.name: by_id.get(player.id, Rests()) for player in roster.players}
