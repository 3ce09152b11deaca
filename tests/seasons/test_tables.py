"""Seasons share one pass over the results, and each still gives the table of its own period."""

from datetime import date, datetime, timedelta
from random import Random

import pytest

from scorepad.seasons import operations as season_tables
from scorepad.seasons.operations import add_season, past_tables, selection_of, table_of, tables_of
from scorepad.standings.operations.queries import standings_of
from scorepad.standings.ranking.ledger import Ledger
from scorepad.standings.ranking.tables import ranking_of
from tests.support.season import play

FIRST_DAY = date(2025, 1, 1)
RANKINGS = (
    {"rank_by": "wins"},
    {"rank_by": "wins", "min_played": 4},
    {"rank_by": "placings", "best_days": 2},
    {"rank_by": "points", "game": "kasino", "best_days": 3},
    {"rank_by": "average", "game": "hearts", "min_played": 2},
)


@pytest.fixture
def overlapping(group):
    """Thirty seasons over the same twelve days of random matches."""
    chance = Random(1)
    for _ in range(30):
        day = FIRST_DAY + timedelta(days=chance.randrange(12))
        sides = " ".join(chance.sample(["Anna", "Bo", "Cia", "Dan", "Eva", "?"], 4))
        totals = [chance.randrange(5) for _ in range(4)]
        play(group, str(day), sides, final_totals=totals, game=chance.choice(["kasino", "hearts"]))
    made = []
    for ranking in RANKINGS * 6:
        since, until = sorted(FIRST_DAY + timedelta(days=chance.randrange(12)) for _ in range(2))
        made.append(add_season(group, {"name": "S", "from": since, "to": until, **ranking})[0])
    return made


def figures(rows):
    return [(r.place, r.player.name, r.value, r.won, r.played, r.form, r.by_day) for r in rows]


def test_each_of_many_seasons_has_the_standings_of_its_period_alone(group, overlapping):
    for table in tables_of(group, overlapping):
        alone = standings_of(selection_of(table.season), ranking_of(table.season))
        assert figures(table.standings.rows) == figures(alone.rows)
        assert figures(table.standings.leaders) == figures(r for r in alone.rows if r.place == 1)
        assert table.standings.days == alone.days


def test_seasons_that_count_the_same_thing_go_through_the_results_once(
    group, overlapping, monkeypatch
):
    passes = []

    def counted(results, rank_by):
        passes.append(rank_by)
        return Ledger(results, rank_by)

    monkeypatch.setattr(season_tables, "Ledger", counted)
    past_tables(group)
    assert sorted(passes) == ["average", "placings", "points", "wins"]


@pytest.mark.parametrize(("hour", "champions"), [(2, []), (5, ["Anna"])])
def test_nobody_is_crowned_while_new_matches_still_go_to_the_last_day(
    group, monkeypatch, hour, champions
):
    group.time_zone = "UTC"
    play(group, "2025-04-21", "Anna Bo", final_totals=[16, 2])
    season, _ = add_season(group, {"name": "Easter", "to": date(2025, 4, 21)})
    now = datetime.fromisoformat(f"2025-04-22T{hour:02}:00")
    for module in ("matches.operations.history", "storage.models"):
        monkeypatch.setattr(f"scorepad.{module}.utc_now", lambda: now)
    assert [player.name for player in table_of(group, season).champions] == champions
    assert len(past_tables(group)) == len(champions)
