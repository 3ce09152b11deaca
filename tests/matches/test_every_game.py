"""The pages serve every game from what it declares."""

import random
from dataclasses import replace

import pytest

from scorepad.demo.deals import simulated_deal
from scorepad.games.registry import read_scoresheet
from scorepad.matches.operations import matches
from tests.games.strategies import PRESETS
from tests.support.matches import NAMES, document


@pytest.mark.parametrize(
    ("game", "preset"),
    [
        pytest.param(game, preset, marks=() if preset is game.presets[0] else pytest.mark.slow)
        for game, preset in PRESETS
    ],
    ids=lambda each: each.key,
)
@pytest.mark.parametrize(
    "size", [0, pytest.param(-1, marks=pytest.mark.slow)], ids=["fewest", "most"]
)
def test_a_deal_opened_and_saved_untouched_scores_the_same(group, phone, game, preset, size):
    sides = [[name] for name in NAMES[: preset.sides[size]]]
    sheet = read_scoresheet(document(game=game.key, preset=preset.key, sides=sides))
    deals = [simulated_deal(sheet, random.Random(seed)) for seed in range(2)]
    match, _ = matches.start_match(group, replace(sheet, deals=deals))
    page = phone.open(f"/g/{group.edit_key}/matches/{match.public_id}")
    for number in (1, 2):
        saved = phone.open(f"{page.url}/deals/{number}").press("Save")
        assert (saved.url, saved.texts(".sheet")) == (page.url, page.texts(".sheet"))
    assert "An example" in page.follow("Menu").follow("How to play").text


def test_the_table_picks_canastas_preset(phone):
    match = phone.start(*NAMES[:6], game="canasta", table="2x3")
    assert "to 10,000" in match.text
    assert "From 7,000: 150." in match.follow("Menu").follow("How to play").text


def test_the_rules_sheet_is_built_from_the_rules_in_force(phone):
    sheet = phone.start(variant="swedish", target="50").follow("Menu").follow("How to play")
    assert {"Target house rule 50", "Most spades 2"} <= set(sheet.texts("tr"))
    assert "An ace from the hand is 1 or 14, as you choose." in sheet.texts("li")


@pytest.mark.parametrize("typed", ["A♠ 10♠ K♥", "as,10s,kh", "21"])
def test_a_hand_is_its_value_or_its_cards(phone, typed):
    hands = {"entry": "hands", "hand-0": typed, "hand-1": "22", "hand-2": "three aces"}
    match = phone.start("Kari", "Ola", "Åsa", game="thirty_one").press("Save deal", hands)
    assert match.texts("#board .markers .unseen") == ["4", "5", "5"]


def test_a_latecomer_starts_from_a_total_and_the_deal_goes_on_round(phone):
    match = phone.start(game="pad").save_points(5, 1).save_points(5, 1).save_points(5, 1)
    joined = match.follow("Menu").follow("joins late")
    assert joined.press("Add", {"name": "kari"}).errors == ["kari can’t sit in two seats."]
    match = joined.press("Add", {"name": "Åsa", "total": "10", "minus": "y"})
    assert match.totals == [15, 3, -10]
    assert match.texts("#board li:nth-child(2) .tag") == ["deals"]
    assert match.save_points(0, 0, 4).totals == [15, 3, -6]


def join_late(match):
    return match.follow("Menu").follow("joins late").press("Add", {"name": "Åsa", "total": "10"})


def test_a_starting_total_outlives_the_deal_that_it_stands_in(phone):
    match = join_late(phone.start(game="pad").save_points(5, 1).save_points(2, 2))
    undone = match.press("Undo deal 2")
    assert undone.totals == [5, 1, 10]
    match = undone.press("Save deal 2")
    assert match.totals == [7, 3, 10]
    assert phone.open(f"{match.url}/deals/1").press("Remove deal 1").totals == [2, 2, 10]


def test_a_starting_total_stays_when_an_older_version_of_its_deal_is_restored(phone):
    corrected = phone.start(game="pad").save_points(5, 1).follow("Correct or").save_points(6, 1)
    match = join_late(corrected)
    assert phone.open(f"{match.url}/log").press("Restore").totals == [5, 1, 10]


def test_a_note_and_an_adjustment_go_with_a_deal(phone):
    typed = {"points-0": "5", "points-1": "2", "adjustment-0": "1", "adjustment-0-minus": "y"}
    match = phone.start().press("Save deal", typed | {"entry": "points", "note": "Misdeal"})
    assert (match.totals, match.texts(".note")) == ([4, 2], ["Misdeal"])


def test_grace_is_chosen_at_the_start_and_its_end_is_put_in_words(phone):
    match = phone.start("Kari", "Ola", "Åsa", game="thirty_one", markers="1", grace="true")
    match = match.press("Save deal", {"lowest-1": "y"})
    assert "on grace" in match.text
    assert match.press("Save deal", {"lowest-1": "y"}).texts(".last-deal p") == ["Deal 2: Ola out"]


@pytest.mark.parametrize(("answer", "hint"), [(None, "on grace"), ("false", "out")])
def test_the_house_rule_on_grace_holds_unless_it_is_turned_off(phone, answer, hint):
    house = phone.open(f"{phone.start().group_url}/rules/for/thirty_one")
    assert "Our rules" in house.press("Save", {"grace": "y", "markers": "1"}).text
    match = phone.start("Kari", "Ola", "Åsa", game="thirty_one", grace=answer)
    assert match.press("Save deal", {"lowest-1": "y"}).texts("#board small") == [hint]


@pytest.mark.parametrize(("variant", "mentioned"), [("norwegian", False), ("american", True)])
def test_the_rules_sheet_speaks_of_raising_only_where_there_is_building(phone, variant, mentioned):
    assert ("raise a build" in phone.start(variant=variant).follow("How to play").text) == mentioned
