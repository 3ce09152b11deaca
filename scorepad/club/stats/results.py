"""The stored places and totals of the matches that count, which need no replay."""

import json
from collections.abc import Iterable, Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from scorepad.club.stats.ranking import has_titles
from scorepad.core.values import fold_name
from scorepad.games.registry import GAMES

Total = int | Fraction


class Placed(NamedTuple):
    side: int
    player_id: int | None
    place: int
    absence: str | None


class StoredResult(NamedTuple):
    serial: int  # The match's id in the database, which orders the matches of a day.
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


def lowest_is_best(matches: int, where_lowest_wins: float | Fraction) -> bool:
    """Where it is a rule of each match and they disagree, most of them decide."""
    return 2 * where_lowest_wins > matches
