"""A player's totals in each game, and their form through time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction

from scorepad.club.stats.absences import NEVER_PLAYED, WENT_HOME
from scorepad.club.stats.results import StoredResult, Total, lowest_is_best


def to_one_decimal(exact: Fraction) -> float:
    """Halves go away from 0, as on paper. `round` makes 1.1 of both 1.05 and 1.15, and has −0.0."""
    tenths = int(abs(exact) * 10 + Fraction(1, 2))
    return (tenths if exact >= 0 else -tenths) / 10


def as_shown(exact: float | Fraction) -> float:
    """A whole number as it is, and any other to one decimal."""
    return to_one_decimal(Fraction(exact)) if exact % 1 else int(exact)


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
    """The most played first. Matches with no totals, or that they never played in, are skipped."""
    games: dict[tuple[str, str], GameTotals] = {}
    for result in their_results:
        seat = result.seat_of(player_id)
        if result.has_totals and seat.absence != NEVER_PLAYED:
            key = result.game, result.folded_title
            game = games.setdefault(key, GameTotals(*key))
            game.results.append(result)
            game.totals.append(result.totals[seat.side])
            game.went_home += seat.absence == WENT_HOME
    return sorted(games.values(), key=lambda game: -len(game.totals))


def running_average(
    results: Sequence[StoredResult], figures: Sequence[Total], last: int
) -> dict[date, Fraction]:
    """After each day, the average of the `last` figures so far. There is one for each result."""
    ends = {result.day: count for count, result in enumerate(results, 1)}
    latest = {day: figures[max(0, end - last) : end] for day, end in ends.items()}
    return {day: Fraction(sum(some), len(some)) for day, some in latest.items()}
