"""Only what is a result is ranked."""

from datetime import date

import pytest

from scorepad.matches.operations.history import Selection
from scorepad.players.operations.roster import Roster
from scorepad.seasons.operations import add_season, evening_of, table_of
from scorepad.standings.operations.careers import career
from scorepad.standings.operations.queries import standings_of
from scorepad.standings.ranking.averages import totals_by_game
from scorepad.standings.ranking.ways import BY_WINS, Ranking
from tests.support.season import play

DAY = "2025-01-01"
GOLF = {"game": "pad", "rules": {"title": "Golf", "wins": "lowest"}, "ended": "counted"}


def figures(standings):
    return [(row.player.name, row.value, row.played) for row in standings.rows]


def table(group, *game_and_title, ranking=BY_WINS):
    return figures(standings_of(Selection(group.id, *game_and_title), ranking))


def career_of(group, name):
    player = Roster(group.id).find(name)
    theirs = career(player, Selection(group.id))
    return theirs, totals_by_game(player.id, theirs.results)


@pytest.fixture
def patience(group):
    """Bo beats Anna twice, and Anna wins three games of patience."""
    for _ in range(2):
        play(group, DAY, "Bo Anna", final_totals=[16, 2])
    for _ in range(3):
        play(group, DAY, "Anna", final_totals=[52], game="pad", rules={"title": "Patience"})


def test_a_match_with_one_side_is_in_no_table_across_games(group, patience):
    season, _ = add_season(group, {"name": "Ever"})
    expected = [("Bo", 2, 2), ("Anna", 0, 2)]
    assert table(group) == expected
    assert figures(table_of(group, season).standings) == expected
    assert figures(evening_of(group.id, date.fromisoformat(DAY)).standings) == expected
    assert table(group, "pad") == []
    assert career_of(group, "Anna")[0].outcomes == [False, False]


def test_a_match_with_one_side_counts_in_its_own_game(group, patience):
    assert table(group, "pad", "Patience") == [("Anna", 3, 3)]
    assert career_of(group, "Anna")[1][0].totals == [52] * 3


def test_a_side_that_never_played_has_no_total_to_rank(group):
    play(group, DAY, "Anna Bo Cia", {"tallies": [{"points": 5}, {"points": 9}, {}]}, **GOLF)
    ranked = table(group, "pad", "Golf", ranking=Ranking("average"))
    assert ranked == [("Anna", 5, 1), ("Bo", 9, 1)]
    assert career_of(group, "Cia")[1] == []


def test_the_total_of_a_side_that_went_home_is_marked(group, phone):
    first = {"tallies": [{"points": 5}, {"points": 9}, {"points": 6, "left": True}]}
    play(group, DAY, "Anna Bo Cia", first, {"tallies": [{"points": 5}, {"points": 9}, {}]}, **GOLF)
    page = phone.open(f"/g/{group.edit_key}/standings?game=pad&title=Golf&rank_by=average")
    assert page.texts("#standings b") == ["6.0*", "10.0", "18.0"]
    assert "*Includes a total from a match that the player left" in page.texts("#how-ranked")[0]
    by_wins = phone.open(f"/g/{group.edit_key}/standings?game=pad&title=Golf&min_played=1")
    assert "*" not in by_wins.text


def test_a_pot_that_was_left_is_shared_in_the_totals(group):
    stakes = {"game": "thirty_one", "preset": "stakes"}
    play(group, DAY, "Anna Bo Cia", final_totals=[0, -5, -15], **stakes)
    ranked = table(group, "thirty_one", ranking=Ranking("points"))
    assert ranked == [("Anna", 6.7, 1), ("Bo", 1.7, 1), ("Cia", -8.3, 1)]
    assert career_of(group, "Anna")[1][0].best == 6.7
