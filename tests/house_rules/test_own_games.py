"""A game that a group has saved for itself, on the plain pad."""

import pytest

from tests.support.phone import points_inputs

WHIST = {
    "title": "Whist",
    "wins": "lowest",
    "deal_limit": "2",
    "round_names": " Hjerter,Spar, ",
    "deal_sum": "13",
}
SEATS = {"seat-0": "Kari", "seat-1": "Ola"}


@pytest.fixture
def home(api):
    return f"/g/{api.key}"


@pytest.fixture
def set_up(phone, home):
    return phone.open(f"{home}/rules").follow("a game of your own").press("Save", WHIST)


def test_a_saved_game_has_a_tile_that_starts_it_under_its_rules(phone, home, set_up):
    chosen = phone.open(f"{home}/matches/new").press("Whist (our own)")
    assert chosen.texts(".games [aria-current]") == ["Whist (our own)"]
    match = chosen.press("Start the match", SEATS)
    assert "Hjerter" in match.text
    assert "Ola wins!" in match.save_points(8, 5).save_points(7, 6).text


def test_a_saved_game_keeps_standings_of_its_own(phone, home, set_up, api):
    set_up.press("Start the match", SEATS).save_points(8, 5).save_points(7, 6)
    assert len(api("GET /standings?game=pad&title=whist").json["players"]) == 2
    assert api("GET /standings?game=pad&title=Rummy").json["players"] == []


def test_the_last_side_follows_from_the_sum(set_up):
    assert set_up.press("Start the match", SEATS).save_points(15, "").totals == [15, -2]


def test_a_wrong_sum_is_asked_about_before_it_is_saved(set_up):
    asked = set_up.press("Start the match", SEATS).press("Save deal", points_inputs(8, 4))
    assert "The points add up to 12, not 13." in asked.text
    assert asked.totals == [0, 0]


def test_a_game_needs_a_name_that_no_other_has(phone, home, set_up):
    page = phone.open(f"{home}/rules/own-game")
    assert page.press("Save", WHIST).errors == ["There are house rules with that name already."]
    assert len(page.press("Save", WHIST | {"title": " "}).errors) == 1
