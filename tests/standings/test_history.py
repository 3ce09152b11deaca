"""The page of the standings through time."""

from datetime import date

import pytest

from scorepad.seasons.operations import add_season
from tests.support.season import play


def wins(group, **by_month):
    """Plays Frøya against Ola on the first of each month of 2025. "FO" is one win each."""
    for month, winners in by_month.items():
        for winner in winners:
            totals = [16, 0] if winner == "F" else [0, 16]
            play(group, f"2025-{month[1:]}-01", "Frøya Ola", final_totals=totals)


def history(phone, group, query=""):
    return phone.open(f"/g/{group.view_key}/standings/history?{query}")


@pytest.fixture
def year(group):
    wins(group, m01="O", m02="FF", m06="F", m12="OOO")
    return group


def test_the_standings_tell_the_latest_turn_and_lead_to_who_led_when(phone, year):
    standings = phone.open(f"/g/{year.view_key}/standings?year=2025")
    page = standings.follow("Ola passed Frøya on 1 Dec 2025.")
    assert page.texts("#reigns a") == [
        "Ola 1 Dec 2025 – 31 Dec 2025 · 31 days",
        "Frøya 1 Feb 2025 – 30 Nov 2025 · 303 days",
        "Ola 1 Jan 2025 – 31 Jan 2025 · 31 days",
    ]
    assert page.texts("#longest b") == ["Frøya"]
    assert len(page.follow("303 days").html.select(".match-card")) == 3
    assert page.follow("Ola passed Frøya").url.endswith("/evenings/2025-12-01")
    assert page.texts("#months text") == ["2025", "Apr", "Jul", "Oct"]
    assert "2025" in page.follow("The year in review").html.title.text
    assert page.follow("Standings").url == standings.url


@pytest.mark.parametrize(
    ("months", "headline"),
    [
        ({"m01": "F", "m02": "F"}, "Frøya took the lead on 1 Jan 2025."),
        ({"m01": "F", "m02": "O"}, "Frøya and Ola share the lead from 1 Feb 2025."),
        ({"m01": "FO", "m02": "O"}, "Ola pulled ahead of Frøya on 1 Feb 2025."),
    ],
)
def test_a_tie_is_told_as_a_tie(phone, group, months, headline):
    wins(group, **months)
    assert history(phone, group).texts("#headline") == [headline]


def test_any_date_gives_the_table_as_it_stood_and_the_evening_before(phone, year):
    page = history(phone, year, "rank_by=placings").press("Show", {"on": "2025-07-15"})
    assert page.texts("#standings tr:has(td)") == ["1 Frøya 4 3", "2 Ola 4 1"]
    assert "placings" in page.texts("#how-ranked")[0]
    assert page.follow("Matches on 1 Jun").url.endswith("/evenings/2025-06-01")
    followed = page.follow("Frøya")
    assert followed.texts("#names .followed") == ["Frøya"]
    assert followed.texts("#standings") == page.texts("#standings")


def test_a_date_with_no_table_says_why(phone, year):
    assert "Nobody had a result yet" in history(phone, year, "on=0001-01-01").text
    assert history(phone, year, "on=soon&line=x").errors == ["Write the date as year-month-day."]


def test_a_season_has_its_own_history(phone, year):
    season, _ = add_season(year, {"name": "Spring", "to": date(2025, 5, 31), "rank_by": "rating"})
    page = phone.open(f"/g/{year.view_key}/seasons/{season.id}").follow("Frøya passed Ola")
    assert page.texts("#reigns b") == ["Frøya", "Ola"]
    assert "Spring" in page.follow("The season in review").html.title.text
    later = page.press("Show", {"on": "2025-12-31"})
    assert later.texts("#standings") == page.texts("#standings")


def test_a_player_far_down_gets_a_line_when_chosen(phone, group):
    for number in range(6):
        play(group, f"2025-01-0{number + 1}", f"W{number} L{number}", final_totals=[16, 0])
    page = history(phone, group)
    assert page.texts("#headline") == ["6 players share the lead from 6 Jan 2025."]
    assert (len(page.texts("#names li")), page.texts("#places li")[-1]) == (8, "12")
    assert page.follow("L5").texts("#names li:last-child.followed") == ["L5"]


@pytest.mark.parametrize(
    ("sides", "days", "shown"),
    [
        ("Kari Ola", [1], ["headline", "standings"]),
        ("Kari ?", [1, 2], ["on", "standings"]),
        ("? Kari Ola", [1, 2], ["lines", "on", "standings"]),
        ("? ?", [1, 2], []),
    ],
)
def test_parts_with_nothing_to_tell_are_left_out(phone, group, sides, days, shown):
    for day in days:
        play(group, f"2025-01-0{day}", sides, named_winners=[0])
    parts = history(phone, group).html.select("#headline, #lines, #on, #standings, #reigns")
    assert sorted(part["id"] for part in parts) == shown
