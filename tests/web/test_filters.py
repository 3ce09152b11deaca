"""The chosen game and period go along from page to page, and say what they are."""

import pytest

from tests.support.season import play


@pytest.fixture
def standings(phone, group):
    hearts = {"game": "pad", "rules": {"title": "Hearts"}}
    play(group, "2024-01-01", "Kari+Bo Ola+Cia", final_totals=[2, 1], **hearts)
    play(group, "2025-01-01", "Kari Ola", final_totals=[16, 1])
    return phone.open(f"/g/{group.view_key}/standings")


def chosen(page):
    return page.texts(".filters summary")[:2]


@pytest.mark.parametrize(
    "links",
    [
        ("History", "Standings"),
        ("Kari", "Ola", "Cia", "All their matches"),
        ("Ratings and records", "Kari"),
        ("Players", "Kari", "Players", "History"),
    ],
)
def test_the_game_and_the_period_go_along(standings, links):
    page = standings.follow("Hearts").follow("2024")
    for link in links:
        page = page.follow(link)
    assert chosen(page) == ["Hearts", "2024"]


def test_one_players_history_does_not_narrow_the_standings(standings):
    assert standings.follow("History").follow("Bo").follow("Standings").url == standings.url


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("game=pad&title=+hearts", "Hearts"),
        ("game=pad&title=Whist", "Whist"),
        ("game=mulle", "Mulle"),
    ],
)
def test_the_filter_names_the_game_however_it_is_spelt_and_played_or_not(standings, query, name):
    assert chosen(standings.phone.open(f"{standings.url}?{query}"))[0] == name


def test_a_period_that_ends_before_it_begins_says_so(standings):
    page = standings.press("Show", {"from": "2025-01-02", "to": "2025-01-01"})
    assert page.texts("details[open] .error") == ["The period ends before it begins."]


def test_all_time_holds_on_the_way_to_the_history_and_back(phone):
    home = phone.start().save_points(16, 4).group_url
    phone.open(f"{home}/seasons/new").press("Save", {"name": "Now", "from": "2020-01-01", "to": ""})
    back = phone.open(f"{home}/standings").follow("All time").follow("History").follow("Standings")
    assert "All time" in back.texts("main a[aria-current]")
    assert "Now" not in back.texts("main a[aria-current]")
