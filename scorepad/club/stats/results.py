"""The stored places and totals of the matches that count, which need no replay."""

import json
from collections.abc import Sequence
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import Text, cast, select

from scorepad.club.database import db
from scorepad.club.history import OLDEST_FIRST, Selection
from scorepad.club.models import Match, Seat


class Placed(NamedTuple):
    side: int
    player_id: int | None
    place: int


class StoredResult(NamedTuple):
    day: date
    game: str
    preset: str
    folded_title: str
    lowest_wins: bool
    totals_as_json: str | None  # Most rankings never look at them.
    seats: Sequence[Placed]

    @property
    def has_totals(self) -> bool:
        return self.totals_as_json is not None

    @property
    def totals(self) -> list[int]:
        return list(json.loads(self.totals_as_json or "[]"))

    def seat_of(self, player_id: int) -> Placed:
        return next(seat for seat in self.seats if seat.player_id == player_id)

    def is_of(self, game: str | None, folded_title: str | None) -> bool:
        return game in (None, self.game) and folded_title in (None, self.folded_title)


def results_of(selection: Selection) -> list[StoredResult]:
    """Oldest first, in one query."""
    about = (Match.played_on, Match.game, Match.preset, Match.folded_title, Match.lowest_wins)
    query = (
        select(Match.id, Seat.side, Seat.player_id, Seat.place, *about, cast(Match.totals, Text))
        .join(Seat)
        .where(*selection.conditions(), Seat.place.is_not(None))
        .order_by(*OLDEST_FIRST)
    )
    results = []
    for _, of_a_match in groupby(db.session.connection().execute(query).all(), itemgetter(0)):
        rows = list(of_a_match)
        seats = [Placed._make(row[1:4]) for row in rows]
        results.append(StoredResult._make((*rows[0][4:], seats)))
    return results


def lowest_is_best(results: Sequence[StoredResult]) -> bool:
    """Where it is a rule of each match and they disagree, most of them decide."""
    return 2 * sum(result.lowest_wins for result in results) > len(results)
