"""The people of a match stay together, from game to game."""

import pytest

from scorepad.games.registry import GAMES
from tests.support.phone import Phone
from tests.support.slow import slow_except

SIX = ["Anna", "Bo", "Cia", "Dan", "Eva", "Finn"]


def another_game(match):
    home, _, match_id = match.url.partition("/matches/")
    return match.phone.open(f"{home}/matches/new?people_of={match_id}")


def seating(form):
    names = [box.get("value", "") for box in form.html.select(".seat [name^=seat-]")]
    return form.inputs("#setup")["table"], " ".join(names).strip()


def test_a_matchs_people_are_seated_as_they_sat(phone):
    match = phone.start(*SIX[:4], game="mulle", table="2x2")
    phone.start("Kari", "Ola")
    form = another_game(match)
    assert seating(form) == ("2x2", "Anna Bo Cia Dan")
    assert form.texts(".games [aria-current]") == ["Mulle"]
    assert form.press("Start the match").texts("#board .name") == ["Anna & Cia", "Bo & Dan"]


def test_a_guest_keeps_their_seat(phone):
    form = another_game(phone.start("Anna", "", "Cia")).press("Mulle")
    assert form.press("Start the match").texts("#board .name") == ["Anna", "Player 2", "Cia"]


def test_uneven_teams_each_get_a_seat(api, phone):
    match = api("POST /matches", {"game": "pad", "sides": [["Anna"], ["Bo", "Cia"]]}).json
    assert seating(another_game(phone.open(match["url"]))) == ("3x1", "Anna Bo Cia")


@pytest.mark.parametrize("table", slow_except(["1x1", "2x2", "5x1", "6x1"], "5x1"))
def test_people_come_through_every_game_as_they_were(phone, table):
    names = SIX[: int(table[0]) * int(table[2])]
    form = another_game(phone.start(*names, game="pad", table=table))
    for game in [*GAMES.values(), GAMES["pad"]]:
        form = form.press(game.label.message)
        assert [*seating(form)[1].split(), *form.texts(".standing b")] == names
    assert seating(form) == (table, " ".join(names))


def test_those_without_a_seat_outlast_a_refusal_and_do_not_play(phone):
    form = another_game(phone.start(*SIX, game="pad")).press("Mulle")
    refused = form.press("Start the match", {"deal_limit": "many"})
    assert refused.texts(".standing b") == ["Eva", "Finn"]
    assert form.press("Start the match").texts("#board .name") == SIX[:4]


@pytest.mark.parametrize(
    ("names", "game", "typed", "expected"),
    [
        (SIX, "Mulle", {"seat-0": "eva"}, ("5x1", "eva Bo Cia Dan Finn")),
        (SIX, "Mulle", {"table": "2x1"}, ("2x1", "Anna Bo")),
        (SIX[:5], "Canasta", {"seat-5": "Gun"}, ("6x1", "Anna Bo Cia Dan Eva Gun")),
    ],
)
def test_a_change_at_the_table_is_what_goes_on(phone, names, game, typed, expected):
    form = another_game(phone.start(*names, game="pad")).press(game)
    assert seating(form.press("Thirty-one", typed)) == expected


def test_an_old_matchs_totals_outlast_a_game_with_fewer_seats(phone, group):
    typed = {"table": "5x1"} | {f"total-{side}": str(side) for side in range(5)}
    form = phone.open(f"/g/{group.edit_key}/matches/new?old=1&game=pad").press("Mulle", typed)
    assert form.press("Krypkasino").press("Save the match").totals == [0, 1, 2, 3, 4]


def test_another_groups_match_gives_away_nobody(app, phone):
    theirs = Phone(app).start().url.rpartition("/")[2]
    home = phone.start().group_url
    for match_id in (theirs, "", "%00"):
        assert phone.open(f"{home}/matches/new?people_of={match_id}").status == 404


def test_last_times_players_are_seated_when_the_form_opens(phone):
    new = f"{phone.start('Kari', 'Ola').group_url}/matches/new"
    assert phone.open(new).press("Start the match").texts("#board .name") == ["Kari", "Ola"]
    phone.start(*SIX[:4], game="mulle", table="2x2")
    assert seating(phone.open(new)) == ("2x2", "Anna Bo Cia Dan")
    assert seating(phone.open(f"{new}?game=hearts")) == ("4x1", "Anna Bo Cia Dan")
    assert seating(phone.open(f"{new}?game=kasino")) == ("2x1", "Kari Ola")


def test_seats_that_were_emptied_stay_empty_in_another_game(phone):
    form = phone.open(f"{phone.start().group_url}/matches/new")
    assert seating(form.press("Mulle", {"seat-0": "", "seat-1": ""})) == ("2x1", "")


def test_regulars_have_the_first_faces(phone):
    for names in (("Anna", "Ola"), ("Ola", "Kari"), ("Kari", "Ola")):
        new = f"{phone.start(*names).group_url}/matches/new"
    assert phone.open(new).texts("[data-player]") == ["Ola", "Kari", "Anna"]


@pytest.mark.parametrize(("table", "first"), [("2x3", "A & C & E"), ("6x2", "A & G")])
def test_the_pad_takes_teams_of_any_equal_size(phone, table, first):
    match = phone.start(*"ABCDEFGHIJKL", game="pad", table=table)
    assert match.texts("#board .name")[0] == first
