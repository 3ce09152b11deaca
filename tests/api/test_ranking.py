"""Each way of ranking, against figures worked out on paper."""

import pytest

from tests.support.api import outcome
from tests.support.season import enter


def ranked(api, query):
    reply = api(f"GET /standings?{query}")
    assert reply.status_code == 200, reply.json
    return [(each["place"], each["name"], each["value"]) for each in reply.json["players"]]


@pytest.fixture
def club(api):
    enter(api, "2025-01-01", "Ola Kari Bo", [10, 30, 20])
    enter(api, "2025-01-01", "Ola Kari", [5, 1])
    enter(api, "2025-01-08", "Ola Bo ?", [40, 7, 7])
    enter(api, "2025-01-15", "Ola+Dan Kari+Bo", [-10, 2])
    return api


WHIST = "game=pad&title=Whist"


def test_wins_are_parted_by_the_share_won(club):
    assert ranked(club, "") == [(1, "Kari", 2), (2, "Ola", 2), (3, "Bo", 1), (4, "Dan", 0)]


def test_placings_count_sides_below_and_half_of_those_level_guests_included(club):
    assert ranked(club, "rank_by=placings") == [
        (1, "Kari", 3),
        (1, "Ola", 3),
        (3, "Bo", 2.5),
        (4, "Dan", 0),
    ]


def test_points_give_each_of_a_team_its_total(club):
    assert ranked(club, f"{WHIST}&rank_by=points") == [
        (1, "Ola", 45),
        (2, "Kari", 33),
        (3, "Bo", 29),
        (4, "Dan", -10),
    ]


def test_best_days_add_up_each_day_and_leave_played_and_won_alone(club):
    query = f"{WHIST}&rank_by=points&best_days=2"
    assert ranked(club, query)[:3] == [(1, "Ola", 55), (2, "Kari", 33), (3, "Bo", 27)]
    ola = club(f"GET /standings?{query}").json["players"][0]
    assert (ola["played"], ola["won"]) == (4, 2)


def test_with_best_days_the_share_won_parts_nobody(club):
    assert ranked(club, "best_days=2")[:3] == [(1, "Kari", 2), (1, "Ola", 2), (3, "Bo", 1)]


def test_too_few_matches_are_listed_last_with_no_place(club):
    assert ranked(club, "min_played=4") == [
        (1, "Ola", 2),
        (None, "Kari", 2),
        (None, "Bo", 1),
        (None, "Dan", 0),
    ]


def test_an_average_is_rounded_but_its_order_is_not(api):
    for totals in ([10, 10], [10, 10], [11, 11]):
        enter(api, "2025-01-01", "Tove Siv", totals)
    for total in (10, 10, 10, 10, 10, 11, 11):
        enter(api, "2025-01-02", "Anna ?", [total, 0])
    assert ranked(api, f"{WHIST}&rank_by=average") == [
        (1, "Siv", 10.3),
        (1, "Tove", 10.3),
        (3, "Anna", 10.3),
    ]


@pytest.mark.parametrize(
    ("total", "matches", "shown"),
    [(9, 4, "2.3"), (-9, 4, "-2.3"), (23, 20, "1.2"), (-1, 21, "0.0")],
)
def test_an_average_rounds_halves_away_from_zero_and_is_never_minus_zero(
    api, phone, total, matches, shown
):
    for each in [total] + [0] * (matches - 1):
        enter(api, "2025-01-01", "Kari ?", [each, 50])
    [(_, _, value)] = ranked(api, f"{WHIST}&rank_by=average")
    assert str(value) == shown
    own_page = phone.open(f"/g/{api.key}/players").follow("Kari")
    assert own_page.texts("#averages td b") == [shown.replace("-", "−")]


@pytest.mark.parametrize(
    ("game", "query"),
    [
        ({"game": "krypkasino", "rules": {}}, "game=krypkasino"),
        ({"rules": {"title": "Whist", "wins": "lowest"}}, WHIST),
    ],
)
def test_where_the_lowest_wins_the_lowest_average_leads_and_points_are_refused(api, game, query):
    enter(api, "2025-01-01", "Kari Ola", [9, 2], **game)
    assert ranked(api, f"{query}&rank_by=average") == [(1, "Ola", 2), (2, "Kari", 9)]
    for period in ("", "&from=2030-01-01"):
        refused = api(f"GET /standings?{query}&rank_by=points{period}")
        assert outcome(refused) == (422, "lowest_wins")


def test_a_match_with_no_totals_counts_for_wins_but_not_for_an_average(api):
    enter(api, "2025-01-01", "Kari Ola", [8, 4])
    enter(api, "2025-01-01", "Kari Bo", None, named_winners=[1])
    assert ranked(api, f"{WHIST}&rank_by=average") == [(1, "Kari", 8), (2, "Ola", 4)]
    assert ranked(api, WHIST) == [(1, "Bo", 1), (2, "Kari", 1), (3, "Ola", 0)]


def test_equals_are_listed_by_name_unless_no_ranking_is_asked_for(api):
    enter(api, "2025-01-01", "Tove+Anna ?+?", [2, 1])
    assert [name for _, name, _ in ranked(api, "rank_by=wins")] == ["Anna", "Tove"]
    assert [name for _, name, _ in ranked(api, "")] == ["Tove", "Anna"]


@pytest.mark.parametrize(
    ("query", "code", "field"),
    [
        ("rank_by=luck", "invalid_value", "rank_by"),
        ("best_days=0", "invalid_value", "best_days"),
        ("best_days=1.5", "invalid_value", "best_days"),
        ("min_played=-1", "invalid_value", "min_played"),
        (f"min_played={10**30}", "invalid_value", "min_played"),
        ("rank_by=points", "needs_one_game", "game"),
        ("rank_by=average&game=pad", "needs_one_game", "title"),
        ("rank_by=points&game=krypkasino", "lowest_wins", "rank_by"),
        ("rank_by=average&game=kasino&best_days=3", "best_days_with_average", "best_days"),
    ],
)
def test_an_impossible_ranking_is_refused_with_what_to_change(api, query, code, field):
    reply = api(f"GET /standings?{query}")
    assert (outcome(reply), reply.json["errors"][0]["field"]) == ((422, code), field)
