"""The stored places and totals of the matches that count, which need no replay."""

import json
from collections.abc import Iterable, Sequence
from datetime import date
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from sqlalchemy import Text, cast, func, select

from scorepad.club.database import db
from scorepad.club.history import OLDEST_FIRST, Selection
from scorepad.club.models import Match, Seat
from scorepad.club.stats.ranking import has_titles
from scorepad.core.names import fold_name
from scorepad.games.registry import GAMES

Total = int | Fraction

_SEAT_AS_TEXT = (
    cast(Seat.side, Text)
    + ","
    + func.coalesce(cast(Seat.player_id, Text), "")
    + ","
    + cast(Seat.place, Text)
    + ","
    + func.coalesce(Seat.absence, "")
)


class Placed(NamedTuple):
    side: int
    player_id: int | None
    place: int
    absence: str | None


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
    def is_for_stakes(self) -> bool:
        preset = GAMES[self.game].preset_by_key[self.preset]
        return preset.scoring_class.for_stakes and self.has_totals

    @property
    def totals(self) -> list[Total]:
        """Where they are money, a pot that was left is shared equally."""
        totals: list[Total] = json.loads(self.totals_as_json or "[]")
        if (pot := -sum(totals)) and self.is_for_stakes:
            return [total + Fraction(pot, len(totals)) for total in totals]
        return totals

    def seat_of(self, player_id: int) -> Placed:
        return next(seat for seat in self.seats if seat.player_id == player_id)

    @property
    def has_opponents(self) -> bool:
        return any(seat.side for seat in self.seats)


def results_of(selection: Selection) -> list[StoredResult]:
    """Oldest first, in one query.

    A match's seats come as one text, which for a long history is far quicker than a row each.
    """
    about = (Match.played_on, Match.game, Match.preset, Match.folded_title, Match.lowest_wins)
    query = (
        select(*about, cast(Match.totals, Text), func.aggregate_strings(_SEAT_AS_TEXT, " "))
        .join(Seat)
        .where(*selection.conditions(), Seat.place.is_not(None))
        .group_by(*OLDEST_FIRST)
        .order_by(*OLDEST_FIRST)
    )
    rows, read_seat = db.session.connection().execute(query), cache(_read_seat)
    return [
        StoredResult(day, game, preset, title, lowest, totals, [*map(read_seat, seats.split())])
        for day, game, preset, title, lowest, totals, seats in rows
    ]


def _read_seat(text: str) -> Placed:
    side, player_id, place, absence = text.split(",")
    return Placed(int(side), int(player_id) if player_id else None, int(place), absence or None)


def of_game(
    results: Iterable[StoredResult], game: str | None, title: str | None
) -> list[StoredResult]:
    """None stands for any game, or any title."""
    folded = None if title is None else fold_name(title)
    return [r for r in results if game in (None, r.game) and folded in (None, r.folded_title)]


def comparable(
    results: Sequence[StoredResult], game: str | None, title: str | None
) -> Sequence[StoredResult]:
    """Those that count in a table of this game and title.

    A match with one side beats nobody, so it counts only in a table of its own game.
    """
    if title or (game and (title is not None or not has_titles(GAMES[game]))):
        return results
    return [result for result in results if result.has_opponents]


def lowest_is_best(lowest_wins: Sequence[bool]) -> bool:
    """Where it is a rule of each match and they disagree, most of them decide."""
    return 2 * sum(lowest_wins) > len(lowest_wins)
