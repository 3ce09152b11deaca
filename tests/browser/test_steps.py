"""Chicago and Yatzy at one small screen: the taps that they take, also with no connection."""

import pytest
from playwright.sync_api import expect

from tests.browser.cabin import get_ready, stored_matches, wait_until_all_is_sent
from tests.support.matches import deal

FOUR = ("Kari", "Ola", "Åsa", "Bo")


def score_a_hand(table, label, name, hand, *totals):
    expect(table.question(label)).to_be_visible()
    assert len(totals) != len(FOUR) or table.form_fits_the_screen()
    table.answer(label, name)
    table.press(hand)
    if totals:
        table.shows_totals(*totals)


def take_a_turn(table, box, score, *totals):
    table.choose(box)
    table.tap(table.page.locator(f".panel:visible [value$=':{score}']"))
    table.shows_totals(*totals)
    expect(table.page.locator(".panel:visible")).to_have_count(0)


def test_chicago_takes_two_taps_for_each_hand_that_scores(table):
    table.sit_down(*FOUR, game="chicago")
    score_a_hand(table, "First hand", "Ola", "Two pairs", 0, 2, 0, 0)
    score_a_hand(table, "Second hand", "Bo", "Full house", 0, 2, 0, 6)
    score_a_hand(table, "The tricks", "Kari", "Last trick", 5, 2, 0, 6)
    score_a_hand(table, "Final hand", "Bo", "Full house", 5, 2, 0, 12)
    assert table.taps == 8
    expect(table.question("First hand")).to_be_visible()


def test_yatzy_takes_two_taps_a_turn_and_another_phone_follows(table, open_phone):
    table.start(*FOUR, game="yatzy")
    theirs = open_phone()
    theirs.page.goto(table.page.url)
    take_a_turn(table, "Fours, Kari", 16, 16, 0, 0, 0)
    assert table.taps == 2
    assert not table.small_targets()
    expect(theirs.page.get_by_role("radio", name="Fours, Kari: 16")).to_be_attached()
    take_a_turn(theirs, "Chance, Ola", 23, 16, 23, 0, 0)
    table.shows_totals(16, 23, 0, 0)


@pytest.mark.without_rules
def test_the_card_keeps_its_place_and_waiting_turns_say_whose_they_are(table):
    table.sit_down(*FOUR, game="yatzy")
    take_a_turn(table, "Chance, Kari", 23, 23, 0, 0, 0)
    expect(table.page.get_by_role("radio", name="Chance, Kari: 23")).to_be_in_viewport()
    expect(table.page.locator(".players .due")).to_have_text("Ola")
    expect(table.page.locator(".players .due")).to_be_in_viewport()
    table.page.context.set_offline(True)
    take_a_turn(table, "Fours, Ola", 16, 23, 0, 0, 0)
    take_a_turn(table, "Pair, Åsa", 12, 23, 0, 0, 0)
    expect(table.page.locator("#waiting li small")).to_have_text(
        ["Fours, Ola: 16 Pair, Åsa: 12"], use_inner_text=True
    )


def out_of_reach(open_phone, game, *names):
    table = open_phone()
    table.sit_down(*names, game=game)
    for _ in range(2):  # A phone fetches the rules once its form is touched.
        table.choose("More")
    get_ready(table)
    table.page.context.set_offline(True)
    return table


def stored_deals(table):
    table.page.context.set_offline(False)
    wait_until_all_is_sent(table)
    (match,) = stored_matches(table, table.page.url.partition("matches")[0])
    return match["deals"]


def test_steps_wait_on_the_phone_and_each_brings_up_the_next(open_phone):
    table = out_of_reach(open_phone, "chicago", "Kari", "Ola")
    score_a_hand(table, "First hand", "Ola", "Two pairs", 0, 2)
    score_a_hand(table, "Second hand", "Kari", "Full house", 6, 2)
    score_a_hand(table, "The tricks", "Kari", "Chicago failed")
    table.shows("It takes 15 points to call Chicago, and Kari has 6.")
    table.press("anyway")
    score_a_hand(table, "First hand", "Kari", "Full house", 6, 2)
    assert stored_deals(table) == [
        deal({"second_hand": "full_house", "chicago": "failed"}, {"first_hand": "two_pairs"}),
        deal({"first_hand": "full_house"}, {}, open=True),
    ]


def test_turns_are_taken_changed_and_undone_on_the_phone(open_phone):
    table = out_of_reach(open_phone, "yatzy", "Kari", "Ola")
    take_a_turn(table, "Fours, Kari", 16, 16, 0)
    take_a_turn(table, "Pair, Ola", 12, 16, 12)
    take_a_turn(table, "Sixes, Kari", 18, 34, 12)
    expect(table.page.locator("#last-deal")).to_contain_text("Sixes: 18 (not sent yet)")
    table.press("Undo")
    table.shows_totals(16, 12)
    take_a_turn(table, "Fours, Kari: 16", 12, 12, 12)
    table.press("Undo")
    table.shows_totals(12, 0)
    assert stored_deals(table) == [deal({"box": "fours", "score": 12}, {}, open=True)]
