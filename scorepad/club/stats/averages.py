"""A player's totals in each game, and their form through time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction

from scorepad.club.stats.results import StoredResult, lowest_is_best


def to_one_decimal(exact: Fraction) -> float:
    """Halves go away from 0, as on paper. `round` makes 1.1 of both 1.05 and 1.15, and has −0.0."""
    tenths = int(abs(exact) * 10 + Fraction(1, 2))
    return (tenths if exact >= 0 else -tenths) / 10


@dataclass
class GameTotals:
    game: str
    folded_title: str
    results: list[StoredResult] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)  # One for each result.

    @property
    def average(self) -> float:
        return to_one_decimal(Fraction(sum(self.totals), len(self.totals)))

    @property
    def best(self) -> int:
        return min(self.totals) if lowest_is_best(self.results) else max(self.totals)

    @property
    def worst(self) -> int:
        return max(self.totals) if lowest_is_best(self.results) else min(self.totals)


def totals_by_game(player_id: int, their_results: Iterable[StoredResult]) -> list[GameTotals]:
    """The most played first. Matches with no totals are skipped."""
    games: dict[tuple[str, str], GameTotals] = {}
    for result in their_results:
        if result.has_totals:
            key = result.game, result.folded_title
            game = games.setdefault(key, GameTotals(*key))
            game.results.append(result)
            game.totals.append(result.totals[result.seat_of(player_id).side])
    return sorted(games.values(), key=lambda game: -len(game.totals))


def running_average(
    results: Sequence[StoredResult], figures: Sequence[int], last: int
) -> dict[date, Fraction]:
    """After each day, the average of the `last` figures so far. There is one for each result."""
    ends = {result.day: count for count, result in enumerate(results, 1)}
    latest = {day: figures[max(0, end - last) : end] for day, end in ends.items()}
    return {day: Fraction(sum(some), len(some)) for day, some in latest.items()}
