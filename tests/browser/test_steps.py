"""Deals that are saved step by step: on one phone, on two, and with no connection."""

import pytest
from playwright.sync_api import expect

from tests.browser.cabin import get_ready, stored_matches, wait_until_all_is_sent
from tests.browser.test_trick_games import tap_numbers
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
    expect(theirs.page.locator("#restored")).to_be_hidden()  # A saved turn leaves no draft.
    take_a_turn(theirs, "Pair, Åsa", 12, 16, 23, 12, 0)
    table.shows_totals(16, 23, 12, 0)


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
    expect(table.page.get_by_role("radio", name="Sixes, Kari")).to_be_checked()
    table.press("Cancel")
    take_a_turn(table, "Fours, Kari: 16", 12, 12, 12)
    table.press("Undo")
    table.shows_totals(12, 0)
    assert stored_deals(table) == [deal({"box": "fours", "score": 12}, {}, open=True)]


@pytest.fixture
def two_at(table, open_phone):
    def two_at(game):
        table.sit_down(*FOUR, game=game)
        theirs = open_phone()
        theirs.page.goto(table.page.url)
        return table, theirs

    return two_at


def bid(table, *bids):
    tap_numbers(table, "Bids", *bids)
    table.save()
    expect(table.question("Tricks")).to_be_visible()


def holds(table, label, **numbers):
    for name, number in numbers.items():
        expect(table.page.get_by_role("textbox", name=f"{label}, {name}")).to_have_value(
            str(number)
        )


@pytest.mark.parametrize(("choice", "passes"), [("Drop mine", 1), ("It happened twice", 2)])
def test_a_pass_that_two_phones_enter_is_asked_about(two_at, choice, passes):
    mine, theirs = two_at("femkamp")
    mine.choose("Kabal")
    for phone in (mine, theirs):
        phone.step("Passes", "Ola")
        theirs.shows_totals(0, 1, 0, 0)
    theirs.shows("Another phone has just saved the same")
    theirs.press(choice)
    wait_until_all_is_sent(theirs)
    mine.step("Passes", "Bo")
    for phone in (mine, theirs):
        phone.shows_totals(0, passes, 0, 1)


def test_a_hand_that_two_phones_enter_is_asked_about(two_at):
    mine, theirs = two_at("chicago")
    score_a_hand(mine, "First hand", "Ola", "Two pairs", 0, 2, 0, 0)
    score_a_hand(theirs, "Second hand", "Ola", "Two pairs")
    theirs.shows("Another phone has just saved the same")
    expect(theirs.page.locator(".conflict h2")).to_have_text(["Saved", "With mine"])
    theirs.press("Drop mine")
    score_a_hand(theirs, "Second hand", "Bo", "Full house", 0, 2, 0, 6)


def test_the_same_bids_from_two_phones_count_once(two_at):
    mine, theirs = two_at("plump")
    tap_numbers(theirs, "Bids", 4, 0, 3, 2)
    bid(mine, 4, 0, 3, 2)
    theirs.shows("saved in the meantime")
    theirs.save()
    tap_numbers(theirs, "Tricks", 2, 5, 0)
    theirs.save(12, 0, 5, 13)


@pytest.mark.parametrize("is_open", [True, False], ids=["open", "closed"])
def test_a_phone_that_has_begun_the_bids_moves_on_when_another_saves_them(two_at, is_open):
    mine, theirs = two_at("plump")
    tap_numbers(theirs, "Bids", 4)
    if not is_open:
        theirs.page.goto("/")
    bid(mine, 4, 0, 3, 2)
    if not is_open:
        theirs.page.goto(mine.page.url)
    tap_numbers(theirs, "Tricks", 2, 5, 0)
    theirs.save(12, 0, 5, 13)


def test_begun_tricks_are_kept_and_show_a_bid_that_another_phone_corrects(two_at):
    mine, theirs = two_at("plump")
    bid(mine, 4, 0, 3, 2)
    tap_numbers(theirs, "Tricks", 5)
    mine.press("Undo")
    expect(theirs.question("Bids")).to_be_visible()
    mine.tap_box("Bids, Ola")
    bid(mine, 6)
    holds(theirs, "Tricks", Kari=5)
    expect(theirs.question("Tricks")).to_contain_text("Bid 6")


@pytest.mark.parametrize("is_offline", [False, True], ids=["online", "offline"])
def test_undo_brings_back_the_tricks_and_then_the_bids(table, is_offline):
    table.sit_down(*FOUR, game="plump")
    bid(table, 4, 0, 3, 2)
    tap_numbers(table, "Tricks", 2, 5, 0)
    if is_offline:
        get_ready(table)
        table.page.context.set_offline(True)
    table.save(12, 0, 5, 13)
    table.press("Undo")
    holds(table, "Tricks", Kari=2, Ola=5, Bo=3)
    table.shows("That is undone")
    table.press("Clear")
    table.press("Undo")
    holds(table, "Bids", Kari=2, Ola=4, Bo=3)
    table.save()
    expect(table.question("Tricks")).to_be_visible()
