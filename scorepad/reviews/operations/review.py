"""Gathering a review. A year is a season that was never saved: every game, ranked by wins."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from scorepad.matches.operations.history import matches_by_id, tonight
from scorepad.players.operations.roster import players_by_id
from scorepad.reviews.operations.highlights import (
    Favourite,
    Gap,
    best_comebacks,
    closest_finishes,
    most_played,
)
from scorepad.reviews.operations.mentions import Mention, mentions
from scorepad.seasons.operations import build_season, selection_of
from scorepad.standings.operations.queries import ledger_of, results_of
from scorepad.standings.ranking.results import comparable
from scorepad.standings.ranking.tables import SeasonTable, season_table
from scorepad.storage.models import Group, Match, Player, Season


@dataclass(frozen=True)
class Review:
    table: SeasonTable
    matches: int  # Also those that the table skips, such as a match with one side.
    days: list[date]
    favourite: Favourite | None
    closest_finishes: list[Gap]
    best_comebacks: list[Gap]
    mentions: list[tuple[Player, Mention]]  # In the table's order.
    named_matches: dict[int, Match]  # By id. The page takes sides' and games' names from them.


def year_as_season(group: Group, year: int) -> Season:
    period = {"from": date(year, 1, 1), "to": date(year, 12, 31)}
    return build_season(group.id, {"name": str(year), **period})


def year_to_review(today: date, latest_days: Iterable[date]) -> int | None:
    """Around New Year, return the year that is ending, if one of the latest results is from it."""
    year = {12: today.year, 1: today.year - 1}.get(today.month)
    return year if any(day.year == year for day in latest_days) else None


def review_of(group: Group, season: Season) -> Review:
    selection = selection_of(season)
    results = results_of(selection)
    players = players_by_id(group.id)
    ledger = ledger_of(comparable(results, season.game, season.title), season.rank_by)
    table = season_table(season, ledger, players, tonight(group))
    standings, leaders = table.standings, table.standings.crowned
    favourite, closest = most_played(results), closest_finishes(results)
    comebacks = best_comebacks(selection, results)
    by_id = mentions(results, leaders[0].id if len(leaders) == 1 else None)
    in_order = dict.fromkeys([*(row.player.id for row in standings.rows), *players])
    named = [
        *(favourite.results if favourite else []),
        *(gap.result for gap in closest[:1] + comebacks[:1]),
        *(each.game_of for each in by_id.values() if each.game_of),
    ]
    return Review(
        table=table,
        matches=len(results),
        days=sorted({result.day for result in results}),
        favourite=favourite,
        closest_finishes=closest,
        best_comebacks=comebacks,
        mentions=[(players[each], by_id[each]) for each in in_order if each in by_id],
        named_matches=matches_by_id({result.serial for result in named}),
    )
