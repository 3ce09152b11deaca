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
    assert phone.open(new).texts(TILES) == [*first, "Rummy 500"]
    assert phone.open(f"{new}?game=yatzy").texts(TILES) == [*first, "Yatzy"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_can_be_chosen_without_a_script_and_is_then_in_view(phone, game):
    chosen = phone.open("/").press(game.label.message)
    assert chosen.texts(".games [aria-current]") == [game.label.message]


def test_a_game_is_listed_under_its_names_in_every_language_and_its_other_names(phone):
    listed = [json.loads(row["data-names"]) for row in phone.open("/").html.select("[data-names]")]
    assert ["Rummy 500", "Femhundre", "Femhundra", "Five hundred", "500 Rum"] in listed


def test_a_game_that_the_group_has_named_gets_a_tile_and_is_played_again(phone):
    match = phone.start(game="pad", title="Uno: 2", wins="lowest", target="77")
    new = f"{match.group_url}/matches/new"
    another_game = f"{new}?people_of={match.url.rpartition('/')[2]}"
    by_its_tile = phone.open(f"{new}?game=kasino").press("Uno: 2")
    for form in (phone.open(new), phone.open(another_game), by_its_tile):
        assert form.texts(".games [aria-current]") == ["Uno: 2"]
        again = form.press("Start the match")
        assert (again.texts("h1"), "to 77" in again.text) == (["Uno: 2"], True)
    assert by_its_tile.press("Other game").inputs("#setup")["title"] == ""


def test_another_game_opens_on_a_saved_game_with_all_its_rules(phone, group):
    editor = phone.open(f"/g/{group.edit_key}/rules/own-game")
    match = editor.press("Save", {"title": "Whist", "round_names": "Spar"}).press("Start the")
    form = phone.open(match.url.replace("/matches/", "/matches/new?people_of="))
    assert "Spar" in form.press("Start the match").text


def test_the_chosen_games_rules_can_be_read_before_a_match_or_a_group_exists(phone, group):
    for address in ("/?fresh=1", f"/g/{group.edit_key}/matches/new"):
        sheet = phone.open(address).press("Canasta").follow("How to play")
        assert (sheet.status, "Canasta" in sheet.texts("h1")[0]) == (200, True)


def test_typed_names_outlast_saving_a_game_of_your_own(phone, group):
    typed = {"table": "3x1", "seat-0": "Åsa & Co", "seat-2": "Bo", "title": "Whist"}
    form = phone.open(f"/g/{group.edit_key}/matches/new?game=pad")
    refused = form.press("Save a game of your own", typed).press("Save", {"deal_sum": "many"})
    match = refused.press("Save", {"deal_sum": "13"}).press("Start the match")
    assert match.texts("h1, #board .name") == ["Whist", "Åsa & Co", "Player 2", "Bo"]
