"""Whom a win took its winners past in the standings."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import select

from scorepad.matches.operations.history import Selection
from scorepad.standings.operations.queries import ledger_of, results_of
from scorepad.standings.ranking.results import StoredResult, comparable
from scorepad.standings.ranking.standings import Standings
from scorepad.standings.ranking.tables import ranking_of, results_in, running_on
from scorepad.standings.ranking.ways import BY_WINS
from scorepad.storage.database import db
from scorepad.storage.models import Match, Player, Season

# A table with more matches is skipped, since the win screen uses the same threads as saves.
MOST_MATCHES = 2000


class Table(NamedTuple):
    """A season's table, a year's, or with neither the one of all time."""

    season: Season | None = None
    year: int | None = None


class Passing(NamedTuple):
    table: Table
    winners: list[Player]
    place: int
    passed: list[Player]
    caught: list[Player]  # Those who were ahead, and now share the place.
    is_shared: bool


def passing_by(
    won: StoredResult, group_id: int, players: Mapping[int, Player], seasons: Sequence[Season]
) -> Passing | None:
    """Compare the table just before and after a match. Later matches are left out."""
    tables = (each for each in _tables(won, group_id, seasons) if not _is_too_long(each[1]))
    if not (chosen := next(tables, None)):
        return None
    table, selection = chosen
    ranking = ranking_of(table.season) if table.season else BY_WINS
    results = comparable(results_of(selection), selection.game, selection.title)
    earlier = [each for each in results if each.day < won.day or each.serial < won.serial]

    def places(counted: Sequence[StoredResult]) -> dict[Player, int]:
        rows = Standings(ledger_of(counted, ranking.rank_by), players, ranking).rows
        return {row.player: row.place for row in rows if row.place}

    winners = {seat.player_id for seat in won.seats if seat.place == 1}
    return _highest_passing(table, winners, places(earlier), places([*earlier, won]))


def _tables(
    won: StoredResult, group_id: int, seasons: Sequence[Season]
) -> Iterator[tuple[Table, Selection]]:
    """Yield the tables that the match counts in, beginning with the current season's."""
    day = won.day
    if its := next((each for each in running_on(day, seasons) if results_in(each, [won])), None):
        yield Table(season=its), Selection(group_id, its.game, its.title, its.since, day)
    if won.has_opponents:
        yield Table(), Selection(group_id, until=day)
        yield Table(year=day.year), Selection(group_id, since=date(day.year, 1, 1), until=day)


def _is_too_long(selection: Selection) -> bool:
    beyond = select(Match.id).where(*selection.conditions()).offset(MOST_MATCHES).limit(1)
    return db.session.scalar(beyond) is not None


def _highest_passing(
    table: Table, winner_ids: set[int | None], before: dict[Player, int], after: dict[Player, int]
) -> Passing | None:
    """Find the best placed winner who gained on someone, and any who made the same move."""
    placed = [player for player in after if player in before]
    winners = [player for player in placed if player.id in winner_ids]
    for winner in winners:
        old, new = before[winner], after[winner]
        passed = [each for each in placed if before[each] <= old and after[each] > new]
        caught = [each for each in placed if before[each] < old and after[each] == new]
        if passed or caught:
            alike = [each for each in winners if (before[each], after[each]) == (old, new)]
            is_shared = sum(place == new for place in after.values()) > 1
            return Passing(table, alike, new, passed, caught, is_shared)
    return None
