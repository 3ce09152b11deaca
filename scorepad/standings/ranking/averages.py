"""A player's average, best and worst totals in each game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction

from scorepad.engine.seating import NEVER_PLAYED, WENT_HOME
from scorepad.known_games import KnownGame
from scorepad.standings.ranking.results import (
    StoredResult,
    Total,
    as_shown,
    lowest_is_best,
    to_one_decimal,
)


@dataclass(slots=True)
class GameTotals:
    game: str
    folded_title: str
    results: list[StoredResult] = field(default_factory=list)
    totals: list[Total] = field(default_factory=list)  # One for each result.
    went_home: int = 0  # How many of them the player left early.

    @property
    def average(self) -> float:
        return to_one_decimal(Fraction(sum(self.totals), len(self.totals)))

    @property
    def best(self) -> float:
        return as_shown(min(self.totals) if self._lowest_is_best else max(self.totals))

    @property
    def worst(self) -> float:
        return as_shown(max(self.totals) if self._lowest_is_best else min(self.totals))

    @property
    def _lowest_is_best(self) -> bool:
        return lowest_is_best(len(self.results), sum(each.lowest_wins for each in self.results))


def totals_by_game(player_id: int, their_results: Iterable[StoredResult]) -> list[GameTotals]:
    """Group a player's totals by game, the most played first.

    Matches with no totals are skipped, and so are those where the player had a seat but never
    played.
    """
    games: dict[KnownGame, GameTotals] = {}
    for result in their_results:
        seat = result.seat_of(player_id)
        if result.has_totals and seat.absence != NEVER_PLAYED:
            key = result.known
            game = games.setdefault(key, GameTotals(*key))
            game.results.append(result)
            game.totals.append(result.totals[seat.side])
            game.went_home += seat.absence == WENT_HOME
    return sorted(games.values(), key=lambda game: -len(game.totals))


def running_average(
    results: Sequence[StoredResult], figures: Sequence[Total], last: int
) -> dict[date, Fraction]:
    """Return, for each day, the average of the `last` figures up to the end of that day.

    `figures` has one for each result.
    """
    ends = {result.day: count for count, result in enumerate(results, 1)}
    latest = {day: figures[max(0, end - last) : end] for day, end in ends.items()}
    return {day: Fraction(sum(some), len(some)) for day, some in latest.items()}
