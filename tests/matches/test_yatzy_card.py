"""Playing on the Yatzy card, with no JavaScript."""

import json

import pytest

from scorepad.games.yatzy.card import BOXES
from tests.support.matches import deal, document
from tests.support.steps import corrections, tap

KARI, OLA = 0, 1


@pytest.fixture
def card(phone):
    return phone.start(game="yatzy")


def at(page, side, box):
    (radio,) = page.html.select(f'.box input[value^="{side}:"][value*=":{box}:"]')
    return {radio["name"]: radio["value"]}


def write(page, side, box, score):
    return tap(page, f"box:{box}:{score}", at(page, side, box))


def clear(page, side, box):
    page.html.select("[value='box:']")[0]["value"] = "box"  # Every row has the same button.
    return tap(page, "box", at(page, side, box))


def stored(page):
    return page.phone.client.get(
        f"/api/v1/matches/{page.html.select_one('#page')['data-match']}",
        headers={"Authorization": f"Bearer {page.group_url[3:]}"},
    ).json["deals"]


def turn(box, score):
    return {"box": box, "score": score}


def test_a_deal_is_open_until_the_last_has_rolled(card):
    page = write(card, KARI, "fours", 12)
    assert stored(page) == [deal(turn("fours", 12), {}, open=True)]
    assert page.texts("#board li:has(small) .name") == ["Ola"]
    assert stored(write(page, OLA, "yatzy", 0)) == [deal(turn("fours", 12), turn("yatzy", 0))]
    assert "deals" not in page.texts("#board")[0]


def test_each_player_can_use_a_phone_of_their_own_without_reloading(card, other_phone):
    theirs = other_phone.open(card.url)
    write(write(card, KARI, "fours", 12), KARI, "pair", 8)
    page = write(theirs, OLA, "chance", 20)
    assert stored(page) == [
        deal(turn("fours", 12), turn("chance", 20)),
        deal(turn("pair", 8), {}, open=True),
    ]
    assert write(page.press("Undo"), OLA, "ones", 1).totals == [20, 1]


def test_one_turn_from_two_phones_counts_once(card, other_phone):
    theirs = other_phone.open(card.url)
    write(write(card, KARI, "fours", 12), OLA, "pair", 2)
    assert write(theirs, KARI, "fours", 12).totals == [12, 2]


@pytest.mark.parametrize(
    ("box", "choice", "total"),
    [
        ("fours", "Replace it with mine", 8),
        ("pair", "Add mine as round 2", 20),
        ("pair", "Keep", 12),
    ],
)
def test_two_phones_that_differ_about_a_turn_choose(card, other_phone, box, choice, total):
    theirs = other_phone.open(card.url)
    write(write(card, KARI, "fours", 12), OLA, "pair", 2)
    assert write(theirs, KARI, box, 8).press(choice).totals == [total, 2]


def test_a_turn_that_gives_way_leaves_the_phones_later_turns_in_their_rounds(card, other_phone):
    theirs = write(other_phone.open(card.url), KARI, "ones", 3)
    write(card.reload(), KARI, "fours", 12)
    asked = write(theirs, KARI, "pair", 8)  # For round 2, from the form of round 1.
    (first, _), _ = json.loads(asked.html.select_one("#page")["data-deals"])
    assert asked.html.select_one("[data-give-way-to]")["data-give-way-to"] == first


def test_a_conflict_names_each_box_once(card, other_phone):
    theirs = other_phone.open(card.url)
    write(card, KARI, "ones", 3)
    assert write(theirs, KARI, "ones", 0).texts("#compared .lines") == [
        "Kari Ones+3",
        "Kari Ones0",
    ]


def test_a_game_of_dice_has_rounds_and_nobody_deals(card, api, phone):
    assert card.texts(".bar .status, #last-deal") == ["Round 1", "No rounds yet."]
    match = api.start(document(*(deal(turn(box, 0)) for box in BOXES), game="yatzy"))
    assert phone.open(f"/g/{api.key}{match}").texts(".rematch") == ["Rematch"]


def test_changing_a_box_is_a_correction_and_disturbs_no_other_turn(card, other_phone):
    mine = write(card, KARI, "fours", 12)
    write(other_phone.open(card.url), OLA, "pair", 2)
    assert stored(write(mine, KARI, "fours", 16)) == [deal(turn("fours", 16), turn("pair", 2))]
    assert corrections(card) == ["Round 1 was corrected"]


def test_a_box_that_another_phone_has_changed_is_not_overwritten(card, other_phone):
    mine = write(card, KARI, "fours", 12)
    write(other_phone.open(card.url), KARI, "fours", 8)
    assert write(mine, KARI, "fours", 16).status == 409


def test_a_turn_is_moved_within_its_column_only(card):
    page = write(write(write(card, KARI, "fours", 16), OLA, "pair", 2), KARI, "ones", 1)
    moving = at(page, KARI, "fours") | {"box-move": "fours"}
    astray = tap(page, "box:chance:16", moving | at(page, OLA, "chance"))
    assert astray.errors == ["A turn can only be moved within its own column."]
    moved = tap(page, "box:chance:21", moving | at(page, KARI, "chance"))
    assert stored(moved)[0] == deal(turn("chance", 21), turn("pair", 2))


def test_a_cleared_turn_is_the_first_to_be_taken_again(card):
    page = write(write(write(card, KARI, "fours", 16), OLA, "pair", 2), KARI, "ones", 1)
    again = write(clear(page, KARI, "fours"), KARI, "sixes", 6)
    assert stored(again) == [
        deal(turn("sixes", 6), turn("pair", 2)),
        deal(turn("ones", 1), {}, open=True),
    ]


def test_the_card_shows_the_way_to_the_bonus(card):
    page = write(write(card, KARI, "sixes", 24), OLA, "sixes", 0)
    page = write(write(page, KARI, "ones", 1), OLA, "fives", 0)
    assert page.texts(".scorecard .sums") == [
        "Sum Kari 25 +4 Ola 0",
        "Bonus from 63 Kari 38 to go Ola 0",
    ]


def test_a_box_out_of_forced_order_is_asked_about(api, phone):
    match = api.start(document(game="yatzy", rules={"forced": True}))
    asked = write(phone.open(f"/g/{api.key}{match}"), KARI, "twos", 4)
    assert asked.texts("#deal .warning") == ["The order is forced, and Kari has come to “Ones”."]
    assert asked.press("anyway").totals == [4, 0]


def test_the_last_box_ends_the_match_and_the_card_can_still_be_corrected(api, phone):
    *earlier, last = BOXES
    match = api.start(document(*(deal(turn(box, 0)) for box in earlier), game="yatzy"))
    won = write(phone.open(f"/g/{api.key}{match}"), KARI, last, 50)
    assert won.texts(".scorecard a.box") == ["–"] * 14 + ["50"]
    page = phone.open(won.html.select(".scorecard a.box")[0]["href"])
    assert page.press("Save round 1", {"box_whole-0": "ones:4"}).totals == [54]
    assert won.reload().press("Undo").texts("#board small") == ["to roll"]


def test_a_watcher_sees_the_card_and_can_tap_nothing(api, phone):
    match = api.start(document(deal(turn("pair", 8), {}, open=True), game="yatzy"))
    page = phone.open(f"/g/{api.group['view_key']}{match}")
    assert page.texts(".scorecard .box b") == ["8"]
    assert not page.html.select(".scorecard :is(a, input, button)")


def test_set_up_offers_the_plain_pad_for_yahtzee(phone):
    page = phone.open("/?game=yatzy")
    assert "Nordic card of 15 boxes" in page.text
    assert page.press("For Yahtzee").texts(".games [aria-current]") == ["Other game"]


@pytest.fixture
def full_card(api):
    rounds = (deal(turn(box, {"fours": 8, "fives": 15}.get(box, 0))) for box in BOXES)
    return f"/g/{api.key}{api.start(document(*rounds, game='yatzy'))}"


def boxes_offered(page):
    return [group["label"] for group in page.html.select("[name=box_whole-0] optgroup")]


def test_a_correction_offers_the_turns_own_box_and_the_free_ones(full_card, card, phone):
    assert boxes_offered(phone.open(f"{full_card}/deals/4")) == ["Fours"]
    write(write(write(card, KARI, "fours", 8), OLA, "ones", 1), KARI, "twos", 2)
    assert boxes_offered(phone.open(f"{card.url}/deals/1"))[:3] == ["Ones", "Threes", "Fours"]


def test_a_correction_into_a_box_that_a_later_round_filled_is_asked_about(full_card, phone):
    asked = phone.open(f"{full_card}/deals/4").press("Save round 4", {"box_whole-0": "fives:10"})
    assert asked.texts("#deal .warning") == [
        "This clashes with round 5: Kari has filled “Fives” already, so this scores nothing."
    ]
    assert asked.totals == [23]


def test_a_move_into_a_box_that_another_phone_has_filled_is_asked_about(card, other_phone):
    mine = write(card, KARI, "fours", 8)
    write(other_phone.open(card.url), KARI, "fives", 15)
    moving = at(mine, KARI, "fours") | {"box-move": "fours"} | at(mine, KARI, "fives")
    asked = tap(mine, "box:fives:10", moving)
    assert (asked.totals, len(asked.texts("#deal .warning"))) == ([23, 0], 1)


@pytest.mark.parametrize("path", ["", "/deals/4", "/deals/4/insert", "/rules", "/sheet", "/log"])
def test_no_page_of_a_match_speaks_of_deals(full_card, phone, path):
    page = phone.open(full_card + path)
    for unseen in page.html.select("[hidden]"):
        unseen.extract()
    assert [text for text in page.html.body.stripped_strings if "deal" in text.lower()] == []


def test_what_waits_on_the_phone_is_called_a_round(phone):
    notices = phone.start(game="yatzy").response.text
    assert "Round {number} waits on this phone" in notices
    assert "Deal {number} waits on this phone" in phone.start().response.text
