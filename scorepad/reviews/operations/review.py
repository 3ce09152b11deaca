"""Gathering a review. A year is a season that was never saved: every game, ranked by wins."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import joinedload

from scorepad.matches.operations.history import tonight
from scorepad.players.operations.roster import players_of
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
from scorepad.storage.database import db
from scorepad.storage.models import Group, Match, Player, Season


@dataclass(frozen=True)
class Review:
    table: SeasonTable
    leaders: list[Player]
    matches: int  # Also those that the table skips, such as a match with one side.
    days: list[date]
    favourite: Favourite | None
    closest_finishes: list[Gap]
    best_comebacks: list[Gap]
    mentions: list[tuple[Player, Mention]]  # In the table's order.
    told_of: dict[int, Match]  # The matches that it names or takes a game's name from, by id.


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
    players = {player.id: player for player in players_of(group.id)}
    ledger = ledger_of(comparable(results, season.game, season.title), season.rank_by)
    table = season_table(season, ledger, players, tonight(group))
    standings = table.standings
    leaders = [row.player for row in standings.leaders] if standings.has_leaders else []
    favourite, closest = most_played(results), closest_finishes(results)
    comebacks = best_comebacks(selection, results)
    by_id = mentions(results, leaders[0].id if len(leaders) == 1 else None)
    in_order = dict.fromkeys([*(row.player.id for row in standings.rows), *players])
    told_of = [
        *(favourite.results if favourite else []),
        *(gap.result for gap in closest[:1] + comebacks[:1]),
        *(each.game_of for each in by_id.values() if each.game_of),
    ]
    return Review(
        table=table,
        leaders=leaders,
        matches=len(results),
        days=sorted({result.day for result in results}),
        favourite=favourite,
        closest_finishes=closest,
        best_comebacks=comebacks,
        mentions=[(players[each], by_id[each]) for each in in_order if each in by_id],
        told_of=_matches({result.serial for result in told_of}),
    )


def _matches(ids: set[int]) -> dict[int, Match]:
    query = select(Match).where(Match.id.in_(ids)).options(joinedload(Match.seats))
    return {match.id: match for match in db.session.scalars(query).unique()}
