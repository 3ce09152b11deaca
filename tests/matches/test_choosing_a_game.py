"""The tiles, and the list that the search box narrows."""

import json

import pytest

from scorepad.games.registry import GAMES

TILES = ".games button"


@pytest.mark.parametrize(
    ("language", "first"),
    [
        ("en", ["Kasino", "Canasta", "Thirty-one", "Hearts"]),
        ("nb", ["Kasino", "Amerikaner", "Bondebridge", "Yatzy"]),
        ("sv", ["Kasino", "Plump", "Chicago", "Yatzy"]),
    ],
)
def test_the_first_tiles_are_those_of_the_readers_language(phone, language, first):
    assert phone.open("/", headers={"Accept-Language": language}).texts(TILES)[:4] == first


def test_the_groups_most_played_games_come_first_whichever_is_chosen(phone):
    for game in ("mulle", "mulle", "canasta"):
        new = f"{phone.start(game=game).group_url}/matches/new"
    phone.start(game="krypkasino").follow("Menu").press("Discard")
    first = ["Mulle", "Canasta", "Kasino", "Thirty-one", "Hearts"]
    assert phone.open(new).texts(TILES) == [*first, "Five hundred"]
    assert phone.open(f"{new}?game=yatzy").texts(TILES) == [*first, "Yatzy"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_can_be_chosen_without_a_script_and_is_then_in_view(phone, game):
    chosen = phone.open("/").press(game.label.message)
    assert chosen.texts(".games [aria-current]") == [game.label.message]


def test_a_game_is_listed_under_its_names_in_every_language_and_its_other_names(phone):
    listed = [json.loads(row["data-names"]) for row in phone.open("/").html.select("[data-names]")]
    assert ["Five hundred", "Femhundre", "Femhundra", "Rummy 500", "500 Rum"] in listed
