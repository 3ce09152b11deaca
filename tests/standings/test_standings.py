"""A small season, against figures worked out on paper."""

from dataclasses import replace
from datetime import date, datetime

import pytest

from scorepad.games.registry import read_scoresheet
from scorepad.i18n.words import say
from scorepad.matches.operations import deals, matches
from scorepad.matches.operations.history import Selection, newest_matches
from scorepad.players.operations.editing import merge_players
from scorepad.players.operations.roster import Roster
from scorepad.screen.actions import action_at
from scorepad.standings.operations.careers import career
from scorepad.standings.operations.queries import standings_of
from scorepad.standings.operations.records import records_of
from scorepad.standings.ranking.ways import RATING, Ranking
from tests.support.matches import EIGHT_FOUR, document, points
from tests.support.season import play


@pytest.fixture
def decider(group):
    """Plays the season, and gives its last match."""
    play(group, "2025-01-10", "Anna+Bo Cia+Dan", points(16, 9))
    play(group, "2025-02-01", "Anna Bo Cia", points(16, 3, 16), rules={"match_tie": "shared"})
    play(group, "2025-03-01", "Cia ?", final_totals=[5200, 900], game="canasta")
    play(group, "2025-04-01", "Dan Bo", points(9, 1), ended="abandoned")
    play(group, "2025-04-02", "Dan Bo", points(9, 1))
    matches.discard_match(play(group, "2025-04-03", "Dan Bo", points(16, 1)))
    last = play(group, "2025-12-31", "Anna Cia", points(2, 9), points(14, 3))
    play(group, "2024-12-31", "Bo Anna", points(16, 2))  # Entered last, played first.
    return last


def table(group, **selection):
    standings = standings_of(Selection(group.id, **selection)).rows
    return [(each.place, each.player.name, each.won, each.played) for each in standings]


def correct(match, number, deal):
    deals.perform(match, replace(action_at(deals.state_of(match), "change", number), deal=deal))


YEAR = {"since": date(2025, 1, 1), "until": date(2025, 12, 31)}


def test_a_year_counts_team_wins_and_shared_wins_for_each_winner(group, decider):
    assert table(group, **YEAR) == [
        (1, "Anna", 3, 3),
        (2, "Cia", 2, 4),
        (3, "Bo", 1, 2),
        (4, "Dan", 0, 1),
    ]


def test_a_correction_moves_the_title(group, decider):
    correct(decider, 2, points(3, 14))
    assert table(group, **YEAR)[:2] == [(1, "Cia", 3, 4), (2, "Anna", 2, 3)]


def test_a_correction_that_reopens_a_match_takes_it_out(group, decider):
    correct(decider, 2, points(1, 1))
    assert table(group, **YEAR)[:2] == [(1, "Anna", 2, 2), (2, "Cia", 2, 3)]


def test_share_parts_equal_wins_and_a_back_dated_match_is_first_in_the_form(group, decider):
    assert table(group) == [(1, "Anna", 3, 4), (2, "Bo", 2, 3), (3, "Cia", 2, 4), (4, "Dan", 0, 1)]
    assert standings_of(Selection(group.id)).rows[0].form == [False, True, True, True]


def test_equals_share_a_place_as_things_stood_on_a_day(group, decider):
    on_the_day = table(group, since=date(2025, 1, 1), until=date(2025, 1, 10))
    assert on_the_day == [(1, "Anna", 1, 1), (1, "Bo", 1, 1), (3, "Cia", 0, 1), (3, "Dan", 0, 1)]


def test_each_game_and_each_title_on_the_pad_stands_apart(group, decider):
    play(group, "2025-05-01", "Bo Dan", final_totals=[1, 2], game="pad", rules={"title": "Whist"})
    play(group, "2025-05-01", "Bo Dan", final_totals=[2, 1], game="pad", rules={"title": "Yatzy"})
    assert table(group, game="canasta") == [(1, "Cia", 1, 1)]
    assert table(group, game="pad", title=" WHIST") == [(1, "Dan", 1, 1), (2, "Bo", 0, 1)]


def test_team_mates_neither_beat_nor_tie_each_other(group, decider):
    anna = career(Roster(group.id).find("Anna"), Selection(group.id))
    rivals = {each.opponent.name: (each.ahead, each.level, each.behind) for each in anna.rivalries}
    assert rivals == {"Bo": (1, 0, 1), "Cia": (2, 1, 0), "Dan": (1, 0, 0)}
    assert [(each.of.name, each.won, each.played) for each in anna.partnerships] == [("Bo", 1, 1)]
    assert anna.runs == [-1, 3]


def test_a_merge_joins_two_histories(group, decider):
    play(group, "2025-06-01", "Ann Dan", points(16, 0))
    roster = Roster(group.id)
    merge_players(roster.find("Ann"), roster.find("Anna"))
    play(group, "2025-06-02", "ann Dan", points(16, 0))
    assert table(group)[0] == (1, "Anna", 5, 6)


def test_beating_a_strong_player_is_worth_more(group):
    play(group, "2025-01-01", "Strong Weak", points(16, 0))
    play(group, "2025-01-02", "Anna Strong", points(16, 0))
    play(group, "2025-01-02", "Bo Weak", points(16, 0))
    rows = standings_of(Selection(group.id), Ranking(RATING)).rows
    rating = {row.player.name: row.value for row in rows}
    assert rating["Anna"] > rating["Bo"] > 1000 > rating["Weak"]


def test_records_come_from_the_deals_that_counted(group, decider):
    play(group, "2025-07-01", "Bo Dan", EIGHT_FOUR, EIGHT_FOUR)
    play(
        group,
        "2025-07-02",
        "Bo Dan",
        points(1200, 300),
        points(3800, 0),
        points(0, 9000),
        game="canasta",
    )
    found = {
        (match.game, say(feat.record.label)): feat[1:]
        for held in records_of(Selection(group.id))
        for feat, match in held.holders
    }
    assert found == {
        ("kasino", "Most sweeps in a deal"): (2, 0, None),
        ("kasino", "Biggest comeback"): (7, 0, (2, 9)),
        ("canasta", "Best deal"): (3800, 0, None),
    }


def test_a_match_after_midnight_belongs_to_the_groups_new_year(group, monkeypatch):
    group.time_zone = "Europe/Oslo"
    monkeypatch.setattr(
        "scorepad.storage.models.utc_now", lambda: datetime.fromisoformat("2025-12-31T23:30")
    )
    matches.start_match(group, read_scoresheet(document()))
    assert newest_matches(Selection(group.id), 1)[0].played_on == date(2026, 1, 1)
