"""The table of a season or of an evening. Phones run this too."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from scorepad.standings.ranking.ledger import Ledger
from scorepad.standings.ranking.results import StoredResult, comparable, of_game
from scorepad.standings.ranking.standings import Standings, rank
from scorepad.standings.ranking.ways import BY_WINS, RATING, Ranking
from scorepad.storage.models import Player, Season

MOST_SHORTCUTS = 2  # How many of the running seasons have a button above the tables.


def ranking_of(season: Season) -> Ranking:
    return Ranking(season.rank_by, season.best_days, season.min_played)


def is_finished(season: Season, tonight: date) -> bool:
    """Whether the season ended before `tonight`, which in the small hours is still yesterday."""
    return season.until is not None and season.until < tonight


def running_on(day: date, seasons: Iterable[Season]) -> list[Season]:
    """Return the seasons that include `day`, the last to begin first.

    The first is the current season, so Easter comes before the year that it falls in.
    """
    running = (each for each in seasons if (each.since or day) <= day <= (each.until or day))
    return sorted(running, key=lambda each: (each.since or date.min, each.id), reverse=True)


def results_in(season: Season, results: Iterable[StoredResult]) -> Sequence[StoredResult]:
    """Return the results that count in the season's table."""
    since, until = season.since or date.min, season.until or date.max
    in_period = [result for result in results if since <= result.day <= until]
    return comparable(of_game(in_period, season.game, season.title), season.game, season.title)


@dataclass(frozen=True)
class SeasonTable:
    season: Season
    standings: Standings
    finished: bool

    @property
    def champions(self) -> list[Player]:
        return self.standings.crowned if self.finished else []


def season_table(
    season: Season, ledger: Ledger, players: Mapping[int, Player], tonight: date
) -> SeasonTable:
    since, until = season.since or date.min, season.until or date.max
    standings = Standings(ledger, players, ranking_of(season), since, until)
    return SeasonTable(season, standings, is_finished(season, tonight))


class Evening(NamedTuple):
    day: date
    standings: Standings
    results: Sequence[StoredResult]
    game: str | None = None  # Set if the ranking is of one game only.
    title: str | None = None


def ranked_evening(
    day: date, results: Sequence[StoredResult], players: Sequence[Player], seasons: Sequence[Season]
) -> Evening:
    """Rank an evening like the first running season that has most of its matches, or by wins."""
    contested = comparable(results, None, None)
    for season in running_on(day, seasons):
        belonging = results_in(season, results)
        if 2 * len(belonging) <= len(contested):
            continue
        # One evening is too short for a rating.
        ranking = BY_WINS if season.rank_by == RATING else Ranking(season.rank_by)
        if not ranking.needs_totals:
            return Evening(day, rank(contested, players, ranking), results)
        if any(result.has_totals for result in belonging):
            return Evening(
                day, rank(belonging, players, ranking), results, season.game, season.title
            )
    return Evening(day, rank(contested, players, BY_WINS), results)
