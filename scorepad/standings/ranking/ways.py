"""The ways to rank players, and which of them go together."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from scorepad.core import values
from scorepad.core.problems import Problem, refuse_any
from scorepad.core.text import Text
from scorepad.known_games import KnownGame, is_won_low
from scorepad.standings.ranking.results import StoredResult

# Always exact: a float is a whole number or a half, and a share of a pot is a fraction.
Gain = float | Fraction


class Way(NamedTuple):
    name: Text
    ranked_by: Text  # For the sentence that explains a table.
    gains: Callable[[StoredResult], dict[int, Gain]]  # What one match gives each side.


def _wins(result: StoredResult) -> dict[int, Gain]:
    return {seat.side: int(seat.place == 1) for seat in result.seats}


def _sides_beaten(result: StoredResult) -> dict[int, Gain]:
    place_of = {seat.side: seat.place for seat in result.seats}
    places = sorted(place_of.values(), reverse=True)
    # The worst place comes first, so a place's index is the number of sides that it beat.
    return {
        side: places.index(place) + (places.count(place) - 1) / 2
        for side, place in place_of.items()
    }


def _totals(result: StoredResult) -> dict[int, Gain]:
    return dict(enumerate(result.totals))


WINS, PLACINGS, POINTS, AVERAGE, RATING = "wins", "placings", "points", "average", "rating"
WAYS = {
    WINS: Way(Text("Wins"), Text("ranked by wins"), _wins),
    PLACINGS: Way(
        Text("Placings"),
        Text("ranked by placings (1 for each side beaten, ½ for each that is level)"),
        _sides_beaten,
    ),
    POINTS: Way(Text("Points"), Text("ranked by total points"), _totals),
    AVERAGE: Way(Text("Average"), Text("ranked by the highest average"), _totals),
    # A rating depends on earlier matches too, so `ledger_of_ratings` takes the place of `gains`.
    RATING: Way(Text("Rating"), Text("ranked by rating"), _totals),
}
FIRST_RATING = 1000

STAYING_HOME_WINS = Problem(
    "lowest_wins",
    Text(
        "The lowest total wins this game, so by total points whoever stayed at home would win. "
        "Rank by average instead."
    ),
    "rank_by",
)


@dataclass(frozen=True)
class Ranking:
    rank_by: str = WINS
    best_days: int | None = None
    min_played: int | None = None

    @property
    def needs_totals(self) -> bool:
        return self.rank_by in (POINTS, AVERAGE)

    @property
    def breaks_ties_by_share(self) -> bool:
        return self.rank_by == WINS and not self.best_days

    def check(self, game: str | None, title: str | None) -> None:
        """Refuse a ranking that can't work for this game, whatever matches are played."""
        refuse_any(self._faulty_values())
        refuse_any(self._conflicts(KnownGame(game) if game else None, title))

    def _faulty_values(self) -> Iterator[Problem]:
        yield from values.invalid("rank_by", values.choice_fault(self.rank_by, WAYS))
        if self.best_days is not None:
            yield from values.invalid("best_days", values.number_fault(self.best_days, least=1))
        if self.min_played is not None:
            yield from values.invalid("min_played", values.number_fault(self.min_played))

    def _conflicts(self, game: KnownGame | None, title: str | None) -> Iterator[Problem]:
        if self.rank_by == AVERAGE and self.best_days:
            text = Text("An average counts every evening. Clear the number of best evenings.")
            yield Problem("best_days_with_average", text, "best_days")
        if self.rank_by == RATING and self.best_days:
            text = Text("A rating counts every evening. Clear the number of best evenings.")
            yield Problem("best_days_with_rating", text, "best_days")
        if not self.needs_totals:
            return
        if game is None:
            text = Text(
                "Points from different games can’t be compared. "
                "Choose one game, or rank by wins or placings."
            )
            yield Problem("needs_one_game", text, "game")
        elif title is None and game.takes_titles:
            text = Text(
                "Points from different games can’t be compared. "
                "Give the game’s title too, or rank by wins or placings."
            )
            yield Problem("needs_one_game", text, "title")
        elif self.rank_by == POINTS and all(map(is_won_low, game.presets)):
            yield STAYING_HOME_WINS


BY_WINS = Ranking()
