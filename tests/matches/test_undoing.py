"""Undo takes back only what its own phone entered, and brings the numbers back into the form."""

from random import Random

import pytest

from scorepad.demo.deals import played_out
from scorepad.games.registry import GAMES, read_scoresheet
from tests.support.matches import NAMES, document
from tests.support.steps import counts, tap

STAYS = "Another phone entered the same, so it stays."


@pytest.fixture
def mine(phone):
    return phone.start(target="50")


@pytest.fixture
def theirs(mine, other_phone):
    return other_phone.open(mine.url)


def test_an_undo_leaves_the_same_deal_that_another_phone_has_entered_since(mine, theirs):
    saved = mine.save_points(7, 3)
    theirs.save_points(7, 3)
    kept = saved.press("Undo")
    assert (kept.totals, STAYS in kept.text) == ([7, 3], True)
    assert kept.press("Undo").totals == [0, 0]


def test_an_undo_leaves_the_deal_that_has_taken_its_deals_place(mine, theirs):
    saved = mine.save_points(7, 3)
    theirs.reload().follow("Correct or remove").press("Remove deal 1").save_points(7, 3)
    assert saved.press("Undo").totals == [7, 3]


def test_an_undo_leaves_another_phones_correction(mine, theirs):
    saved = mine.save_points(7, 3)
    theirs.reload().follow("Correct or remove").save_points(1, 9)
    assert saved.press("Undo").errors == ["Deal 1 has been changed or removed in the meantime."]
    assert mine.reload().totals == [1, 9]


def test_an_undo_that_is_sent_again_leaves_the_deal_that_was_saved_again(mine):
    saved = mine.save_points(7, 3)
    saved.press("Undo").press("Save deal")
    assert saved.press("Undo").totals == [7, 3]


def test_an_undo_leaves_the_same_bids_that_another_phone_has_entered_since(phone, other_phone):
    mine = phone.start(game="plump")
    theirs = other_phone.open(mine.url)
    saved = mine.press("Save the bids", counts("bid", 4, 0))
    theirs.press("Save the bids", counts("bid", 4, 0))
    kept = saved.press("Undo")
    assert STAYS in kept.text
    assert kept.press("Save deal", counts("tricks", 4, 6)).totals == [14, 0]


def test_an_undo_takes_back_its_own_pass_and_not_a_later_one(phone, other_phone):
    saved = tap(phone.start(*NAMES[:3], game="femkamp"), "passes:0", {"entry": "kabal"})
    tap(other_phone.open(saved.url), "passes:1")
    assert saved.press("Undo").totals == [0, 1, 0]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_undone_deal_is_back_in_the_form_and_can_be_saved_as_it_was(api, phone, game):
    preset = game.fitting_preset(game.usual_lineup.sides)
    sides = [[name] for name in NAMES[: game.usual_lineup.sides]]
    unplayed = read_scoresheet(document(game=game.key, preset=preset.key, sides=sides))
    match = api.start(played_out(unplayed, Random(1), most_deals=2).as_document())
    before = api(f"GET {match}").json
    undone = phone.open(f"/g/{api.key}{match}").press("Undo")
    assert api(f"GET {match}").json["deals"] == before["deals"][:-1]
    undone.press("Save")
    assert api(f"GET {match}").json["result"] == before["result"]


def answers(page, key):
    return [value for name, value in page.inputs().items() if name.startswith(f"{key}-")]


def test_plumps_undone_tricks_and_bids_are_back_in_the_form(phone):
    bidden = phone.start(game="plump").press("Save the bids", counts("bid", 4, 0))
    no_tricks = bidden.press("Save deal", counts("tricks", 4, 6)).press("Undo")
    assert (no_tricks.totals, answers(no_tricks, "tricks")) == ([0, 0], ["4", "6"])
    no_bids = no_tricks.press("Undo")
    assert answers(no_bids, "bid") == ["4", "0"]
    again = no_bids.press("Save the bids").press("Save deal", counts("tricks", 4, 6))
    assert again.totals == [14, 0]


def test_femkamps_undone_cards_are_back_in_the_form_and_the_passes_stay(phone):
    passed = tap(phone.start(*NAMES[:3], game="femkamp"), "passes:1", {"entry": "kabal"})
    undone = passed.press("Save deal 1", counts("cards_left", 0, 3, 1)).press("Undo")
    assert undone.totals == [0, 1, 0]
    assert undone.press("Save deal 1").totals == [0, 4, 1]


def test_chicagos_undone_hand_has_its_stage_and_side_chosen_again(phone):
    chosen = {"entry": "second_hand", "second_hand": "1"}
    undone = tap(phone.start(game="chicago"), "second_hand:flush", chosen).press("Undo")
    assert undone.totals == [0, 0]
    assert tap(undone, "second_hand:straight").totals == [0, 4]


def test_yatzys_undone_turn_has_its_box_chosen_again(phone):
    page = tap(phone.start(game="yatzy"), "box:pair:8", {"box": "0:1:pair:"})
    undone = tap(page, "box:fours:12", {"box": "1:1:fours:"}).press("Undo")
    assert undone.totals == [8, 0]
    assert [box["aria-label"] for box in undone.html.select(".box [checked]")] == ["Fours, Ola"]
    assert not undone.follow("Cancel").html.select(".box [checked]")
    assert tap(undone, "box:fours:16").totals == [8, 16]
