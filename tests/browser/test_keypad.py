"""The keypad that adds and counts cards, and what Save says is missing."""

from collections import Counter
from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.finger import Finger
from tests.browser.table import overlap

JOKER, ACE, HIGH, LOW = (
    "Jokers: 50",
    "Aces and twos: 20",
    "8 to king: 10",
    "4 to 7, black threes: 5",
)
PILES = ("Melded, Kari", "In hand, Kari", "Melded, Ola", "In hand, Ola")


def keypad_of(table):
    return table.page.get_by_role("region", name="Keypad")


def start(table, *names, **options):
    table.sit_down(*names or ("Kari", "Ola"), **options)
    expect(table.page.locator("[data-keypad]").first).to_have_attribute("inputmode", "none")
    return table


KEY_OF = {
    "joker": JOKER,
    **dict.fromkeys(["A", "2"], ACE),
    **dict.fromkeys(["8", "9", "10", "J", "Q", "K"], HIGH),
    **dict.fromkeys(["3", "4", "5", "6", "7"], LOW),
}
# Each team's canastas and red threes, its melds, and its cards in hand. The first went out.
CANASTA_DEAL = {
    "Anna & Bo": (
        {"Natural": 1, "Mixed": 1, "Red threes": 2},
        "K K K K K K K  A A A A A 2 2  9 9 9 9 joker  Q Q Q Q  6 6 6  5 5 5 5 5",
        "J 8 7",
    ),
    "Cia & Dan": (
        {"Mixed": 1, "Red threes": 1},
        "10 10 10 10 10 2 joker  J J J J  8 8 8 8 2  4 4 4",
        "A Q Q 9 7 7 6 4 3",
    ),
}
# Notes each scroll that a tap needed. The page's own scrolling comes after a tap, not before it.
COUNT_THE_SWIPES = """() => {
    Object.assign(window, { swipes: 0, leftAt: scrollY });
    window.noteScroll ??= () => setTimeout(() => { leftAt = scrollY; });
    window.noteSwipe ??= () => { swipes += scrollY !== leftAt; };
    addEventListener("click", noteScroll, { capture: true });
    addEventListener("pointerdown", noteSwipe, { capture: true });
}"""


def keys_for(cards):
    """Cards of one value are counted together, and nothing is added up."""
    counts = Counter(KEY_OF[card] for card in cards.split())
    return [tap for key, count in counts.items() for tap in (*str(count) * (count > 1), key)]


def count_for(table, team):
    bonuses, melds, hand = CANASTA_DEAL[team]
    table.taps = 0
    table.page.evaluate(COUNT_THE_SWIPES)
    for label, count in bonuses.items():
        table.step(label, team, count)
    table.tap_box(f"Melded, {team}")
    table.key(*keys_for(melds), "Next", *keys_for(hand))


def test_two_teams_count_a_canasta_deal_in_at_most_20_taps_on_each_phone(table, open_phone):
    table.start("Anna", "Cia", "Bo", "Dan", game="canasta", table="2 teams of 2")
    ours, theirs = table, open_phone()
    theirs.page.goto(ours.page.url)
    for deal, (first, last) in enumerate([(ours, theirs), (theirs, ours)], 1):
        for phone, team in zip((ours, theirs), CANASTA_DEAL, strict=True):
            phone.asks_for(deal)
            expect(phone.box(f"Melded, {team}")).to_have_attribute("inputmode", "none")
            count_for(phone, team)
        ours.answer("Went out", "Anna & Bo")
        swipes = [phone.page.evaluate("swipes") for phone in (ours, theirs)]
        first.save()
        last.shows("Waiting for")
        expect(last.page.locator("#preview")).to_contain_text("+560")
        expect(last.page.locator("#save")).to_be_in_viewport(ratio=0.99)
        last.save(1455 * deal, 560 * deal)
        first.shows_totals(1455 * deal, 560 * deal)
        assert (ours.taps, theirs.taps, swipes) == (19, 18, [0, 0])


def shows_in_its_box(table, label, total):
    drawn = """(box) => getComputedStyle(box).color === "rgba(0, 0, 0, 0)"
        ? JSON.parse(getComputedStyle(box.parentElement, "::after").content) : box.value"""
    assert table.box(label).evaluate(drawn) == total


def test_a_card_key_adds_one_card_or_as_many_as_were_typed_and_backspace_takes_it_back(table):
    start(table, game="canasta").tap_box("Melded, Kari")
    keypad, box = keypad_of(table), table.box("Melded, Kari")
    expect(keypad.get_by_text("How many, then which card")).to_be_visible()
    expect(keypad.get_by_role("button", name="−")).to_have_count(0)
    table.key("7")
    expect(keypad.get_by_role("button", name=HIGH)).to_have_text("8–K7×10")
    table.key(HIGH)
    Finger(table, keypad.get_by_role("button", name=LOW)).tap_again()
    table.key("3", JOKER, "Backspace", "×", ACE, HIGH, "×", "4", JOKER)
    expect(box).to_have_value("7×10+5+5+3×20+10×4+50+")
    expect(keypad.get_by_role("status")).to_have_text("230")
    shows_in_its_box(table, "Melded, Kari", "230")
    table.page.reload()
    expect(box).to_have_attribute("inputmode", "none")
    shows_in_its_box(table, "Melded, Kari", "230")
    table.tap_box("Melded, Kari")
    table.key("2", LOW)  # A meld that was overlooked.
    shows_in_its_box(table, "Melded, Kari", "240")
    table.key("Clear", *"140", LOW, "Next", *"25", "Close the keypad")
    shows_in_its_box(table, "Melded, Kari", "145")
    table.tap_box("In hand, Kari")
    table.key(HIGH)
    shows_in_its_box(table, "In hand, Kari", "35")


def test_the_keypad_multiplies_and_a_sum_that_is_unfinished_or_being_edited_shows_as_typed(table):
    start(table, game="pad").tap_box("Points, Kari")
    table.key(*"×7×10−2×", "Next")
    shows_in_its_box(table, "Points, Kari", "7×10−2×")
    table.page.keyboard.type("3x4+2*5")
    shows_in_its_box(table, "Points, Ola", "22")
    table.page.keyboard.press("ArrowLeft")
    expect(table.page.locator("[data-sum]")).to_have_count(0)
    table.tap_box("Points, Kari")
    table.key("5")
    table.save(60, 22)


def correcting(table, kari, ola):
    start(table, game="pad").type("Points, Kari", kari)
    table.type("Points, Ola", ola)
    table.save(kari, ola)
    table.page.goto(f"{table.page.url}/deals/1")
    expect(table.box("Points, Kari")).to_have_attribute("inputmode", "none")


def test_sums_go_on_from_a_saved_negative(table):
    correcting(table, -260, -260)
    table.tap_box("Points, Kari")
    table.key(*"+100", "Next", *"−100")
    table.save(-160, -360)


def test_the_sign_key_shows_and_changes_the_sign_of_the_number(table):
    start(table, game="pad").choose("Points, Kari: minus")
    table.tap_box("Points, Kari")
    table.key("5")
    expect(table.box("Points, Kari")).to_have_value("−5")
    table.key(*"+10", "Next", *"−7")
    minus = table.page.get_by_role("checkbox", name="minus")
    expect(minus.nth(0)).not_to_be_checked()
    expect(minus.nth(1)).to_be_checked()
    table.choose("Points, Ola: minus")
    table.save(5, 7)


def test_a_draft_with_its_sign_beside_the_box_gives_the_same_number(table):
    """Earlier releases kept a negative as its digits and a ticked ±."""
    start(table, game="pad").type("Points, Kari", 260)
    table.type("Points, Ola", 1)
    table.page.evaluate(
        """() => {
            const key = Object.keys(localStorage).find((key) => key.startsWith("scorepad:deal:"));
            const draft = JSON.parse(localStorage[key]);
            draft.fields.push(["points-0-minus", "y"]);
            localStorage[key] = JSON.stringify(draft);
        }"""
    )
    table.page.reload()
    expect(table.box("Points, Kari")).to_have_value("−260")
    expect(table.box("Points, Kari")).to_have_attribute("inputmode", "none")
    table.tap_box("Points, Kari")
    table.key(*"+100")
    table.save(-160, 1)


@pytest.mark.parametrize(
    ("keys", "holds"),
    [
        (["7", "5"], "75"),
        (["+", "7"], "12+7"),
        (["Backspace"], "1"),
        (["Clear", "−", "7"], "−7"),
        (["Clear", "Backspace"], "12"),
    ],
)
def test_in_a_filled_box_a_digit_replaces_the_number_and_other_keys_go_on(table, keys, holds):
    start(table, game="pad").tap_box("Points, Kari")
    table.key(*"12", "Close the keypad")
    table.tap_box("Points, Kari")
    table.key(*keys)
    expect(table.box("Points, Kari")).to_have_value(holds)


def test_a_hardware_keyboard_replaces_and_goes_on_in_the_same_way(table):
    correcting(table, 12, 12)
    for label, typed in (("Points, Kari", "7"), ("Points, Ola", "-7")):
        table.tap_box(label)
        table.page.keyboard.type(typed)
    table.save(7, 5)


def test_a_sum_that_is_saved_or_cancelled_leaves_no_draft(table):
    match = start(table, game="pad").page.url
    table.tap_box("Points, Kari")
    table.key("1", "Next", *"2+3")
    table.save(1, 5)
    for _ in range(2):
        table.page.goto(f"{match}/deals/1")
        expect(table.box("Points, Ola")).to_have_attribute("inputmode", "none")
        expect(table.box("Points, Ola")).to_have_value("5")
        table.tap_box("Points, Ola")
        table.key(*"+4")
        table.press("Cancel")
        expect(table.box("Points, Ola")).to_be_empty()


def test_points_and_sitting_out_take_each_others_place(table):
    start(table, "Kari", "Ola", "Åsa", game="pad").choose("Sits out, Ola")
    for name, points in (("Kari", 1), ("Ola", 2), ("Åsa", -3)):
        table.type(f"Points, {name}", points)
    table.choose("Sits out, Åsa")
    table.save(1, 2, 0)


def test_next_skips_who_sits_out_and_closes_on_the_last_box_without_saving(table):
    start(table, "Kari", "Ola", "Åsa", game="pad").choose("Sits out, Ola")
    table.tap_box("Points, Kari")
    table.key(*"+−20++5", "Next", *"50+−10")
    assert not Finger(table, keypad_of(table).get_by_role("button", name="Done")).tap_again()
    expect(keypad_of(table)).to_be_hidden()
    table.shows_totals(0, 0, 0)
    table.save(-15, 0, 40)


@pytest.mark.parametrize(
    "size", [(320, 568), (390, 664), (568, 320), (667, 375), (844, 390), (1024, 768)], ids=str
)
def test_next_goes_down_a_column_and_the_keypad_covers_neither_its_box_nor_save(open_phone, size):
    width, height = size
    table = start(open_phone(viewport={"width": width, "height": height}), game="canasta")
    keypad, save = keypad_of(table), table.page.locator("#save")
    table.tap_box("Melded, Kari")
    for label, key in zip(PILES, ("Next", "Next", "Next", "Done"), strict=True):
        box = table.box(label)
        expect(box).to_be_focused()
        expect(box).to_be_in_viewport(ratio=0.95)
        expect(keypad).to_be_in_viewport(ratio=0.99)
        assert not any(overlap(*pair) for pair in combinations((keypad, box, save), 2))
        assert width < height or not overlap(keypad, table.page.locator("#deal"))
        assert (table.scrolls_sideways(), table.small_targets()) == (False, [])
        table.key(JOKER, key)


def test_the_keypad_outlasts_a_live_update_and_a_closed_one_stays_closed(open_phone):
    table, other = start(open_phone(), game="pad"), open_phone()
    other.page.goto(table.page.url)
    table.tap_box("Points, Ola")
    for number, total in ((2, 1), (3, 2)):
        other.type("Points, Kari", 1)
        other.type("Points, Ola", 1)
        other.save(total, total)
        table.asks_for(number)
        expect(keypad_of(table)).to_be_visible(visible=number == 2)
        table.page.keyboard.press("Escape")
    table.tap_box("Points, Ola")
    table.key("7")
    expect(table.box("Points, Ola")).to_have_value("7")


@pytest.mark.without_rules
def test_sums_are_shared_out_and_summarised_with_no_connection(open_phone, origin):
    table = start(open_phone(origin), game="krypkasino")
    table.page.context.set_offline(True)
    table.tap_box("Card points, Kari")
    table.key("1", "0", "Other aces, Other spades: 1", "♦10 Big: 3", "+", "2")
    table.press("Give the last 27 to Ola")
    table.save()
    expect(table.page.locator("#waiting")).to_contain_text("Card points: Kari 15, Ola 27")
    table.page.context.set_offline(False)
    table.shows_totals(15, 27)


def test_a_hardware_keyboard_types_sums_and_never_tabs_into_the_keypad(table):
    start(table, game="pad").box("Points, Kari").focus()
    table.page.keyboard.type("50-10")
    expect(keypad_of(table).get_by_role("status")).to_have_text("40")
    table.page.keyboard.press("Tab")
    expect(keypad_of(table)).to_be_hidden()
    for key in ("Tab", "Tab", "3", "Enter"):
        table.page.keyboard.press(key)
    table.shows_totals(40, 3)
    expect(keypad_of(table)).to_be_hidden()


def test_a_hand_has_a_half_where_the_rules_have_one(table):
    start(table, game="thirty_one").press("Menu")
    table.press("Change this match’s rules")
    table.page.get_by_label("Three of a kind").check()
    table.press("Save")
    expect(table.page.locator("[data-keypad]").first).to_have_attribute("inputmode", "none")
    table.choose("Enter hands")
    table.tap_box("Hands, Kari")
    table.key(*"30½", "Next", *"30")
    expect(table.page.locator("#preview")).to_contain_text("Ola −1")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_open_keypad_has_no_axe_violation(open_phone, theme):
    table = start(open_phone(color_scheme=theme), game="canasta")
    table.tap_box("Melded, Kari")
    table.key(JOKER, "7")
    # A key stays lit for a moment, and axe would mix its colours from before and after.
    expect(table.page.locator("#keypad button:active")).to_have_count(0)
    found = Axe().run(table.page, "#keypad", {"rules": {"target-size": {"enabled": True}}})
    assert found.response["violations"] == []


def test_save_says_what_is_missing_with_no_connection_and_keeps_its_height(open_phone):
    table = start(open_phone(viewport={"width": 320, "height": 568}))
    hint, save = table.page.locator("#preview"), table.page.locator("#save")
    expect(hint).to_have_text("6 left to fill in")
    heights = {save.bounding_box()["height"]}
    table.page.context.set_offline(True)
    table.answer("Aces", "3–1")
    for label in ("♦10 Big", "♠2 Little", "Most spades", "Most cards"):
        table.answer(label, "Kari")
    expect(hint).to_have_text("Missing: Last capture")
    heights.add(save.bounding_box()["height"])
    table.page.context.set_offline(False)
    table.answer("Last capture", "Ola")
    expect(hint).to_contain_text("Kari +")
    assert heights == {save.bounding_box()["height"]}


def test_a_joiners_starting_total_has_the_keypad_and_a_minus(table):
    start(table, game="pad").page.goto(f"{table.page.url}/join")
    expect(table.box("Starts from")).to_have_attribute("inputmode", "none")
    table.page.get_by_label("Name", exact=True).fill("Åsa")
    table.tap_box("Starts from")
    table.key(*"−20+5")
    table.press("Add the player")
    table.shows_totals(0, 0, -15)
