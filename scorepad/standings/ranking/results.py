"""The places and totals of the matches that count."""

import json
from collections.abc import Iterable, Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from scorepad.core.values import fold_name
from scorepad.games.registry import GAMES
from scorepad.known_games import READY_MADE, KnownGame, known_game, ready_made_named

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
    totals_as_json: str | None  # Left unparsed, since most rankings don't need it.
    seats: Sequence[Placed]

    @property
    def known(self) -> KnownGame:
        return known_game(self.game, self.preset, self.folded_title, self.lowest_wins)

    def is_called(self, folded_title: str) -> bool:
        """Whether it has this title. A match started as a ready-made game has that game's names."""
        if self.folded_title or self.known.key not in READY_MADE:
            return self.folded_title == folded_title
        return ready_made_named(folded_title) is READY_MADE[self.preset]

    @property
    def has_totals(self) -> bool:
        return self.totals_as_json is not None

    @property
    def is_for_stakes(self) -> bool:
        preset = GAMES[self.game].preset_by_key[self.preset]
        return preset.scoring_class.for_stakes and self.has_totals

    @property
    def totals(self) -> list[Total]:
        """Each side's total. In a match for stakes, any pot that was left is shared equally."""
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
    """Return the results of one game and title. None stands for any game, or any title."""
    if game in READY_MADE:
        return [result for result in results if result.known.key == game]
    its_own = [result for result in results if game in (None, result.game)]
    if title is None:
        return its_own
    folded = fold_name(title)
    return [result for result in its_own if result.is_called(folded)]


def comparable(
    results: Sequence[StoredResult], game: str | None, title: str | None
) -> Sequence[StoredResult]:
    """Return the results that count in a table of this game and title.

    A match with one side beats nobody, so it counts only in a table of its own game.
    """
    if title or (game and (title is not None or not KnownGame(game).takes_titles)):
        return results
    return [result for result in results if result.has_opponents]


def lowest_is_best(matches: int, where_lowest_wins: float | Fraction) -> bool:
    """Whether the lowest total wins in most of the matches, whose rules may differ on that."""
    return 2 * where_lowest_wins > matches


def to_one_decimal(exact: Fraction) -> float:
    """Round to one decimal, with halves away from 0 as on paper.

    Python's `round` makes 1.1 of both 1.05 and 1.15, and can give −0.0.
    """
    tenths = int(abs(exact) * 10 + Fraction(1, 2))
    return (tenths if exact >= 0 else -tenths) / 10


def as_shown(exact: float | Fraction) -> float:
    """Return a whole number as an int, and round any other to one decimal."""
    return to_one_decimal(Fraction(exact)) if exact % 1 else int(exact)
