"""Four players at one small screen: the taps that a deal takes, with saving, and no keyboard."""

import pytest
from playwright.sync_api import expect

FOUR = ("Kari", "Ola", "Åsa", "Bo")
FAMILY = ("Bestemor", "Kristoffer-Alexander", "Åse Marie", "Åsmund")


def tap_numbers(table, label, *numbers):
    for number in numbers:
        table.tap(table.question(label).get_by_role("button", name=str(number), exact=True))


def taps_to_save(table, *totals):
    assert table.form_fits_the_screen()
    assert not table.page.evaluate(
        "document.activeElement.matches('input[inputmode]:not([inputmode=none], [readonly])')"
    )
    table.save(*totals)
    taps, table.taps = table.taps, 0
    return taps


def test_plump_takes_five_taps_for_the_bids_and_four_for_the_tricks(table):
    table.sit_down(*FOUR, game="plump")
    tap_numbers(table, "Bids", 4, 0, 3)
    table.shows("Kari may not bid 3")
    tap_numbers(table, "Bids", 2)
    assert taps_to_save(table) == 5
    expect(table.page.locator("#board small")).to_have_text(["Bid 2", "Bid 4", "Bid 0", "Bid 3"])
    tap_numbers(table, "Tricks", 2, 5, 0)
    assert taps_to_save(table, 12, 0, 5, 13) == 4
    expect(table.page.locator(".sheet .blot")).to_have_text(["4"])


def test_wizards_largest_hand_is_bid_by_tapping_on_the_narrowest_phone(open_phone):
    table = open_phone(viewport={"width": 320, "height": 568})
    table.sit_down(*FAMILY[:3], game="wizard", order="down")
    assert table.small_targets() == []
    tap_numbers(table, "Bids", 20, 0, 11)
    table.save()
    tap_numbers(table, "Tricks", 0, 20)
    table.save(-110, 220, 20)


def test_femkamp_takes_four_taps_for_a_count_and_one_for_a_pass(table):
    table.sit_down(*FOUR, game="femkamp")
    tap_numbers(table, "Tricks", 5, 2, 4)
    assert taps_to_save(table, 5, 2, 4, 2) == 4
    table.asks_for(2)
    table.choose("Kabal")
    assert table.form_fits_the_screen()
    table.taps = 0
    table.step("Passes", "Ola")
    table.shows_totals(5, 3, 4, 2)
    assert table.taps == 1
    tap_numbers(table, "Cards left", 0, 1, 2, 3)
    assert taps_to_save(table, 5, 4, 6, 5) == 1 + 5


def test_a_step_that_saves_at_once_keeps_what_is_typed_beside_it(table):
    table.sit_down(*FOUR, game="femkamp")
    table.choose("Kabal")
    tap_numbers(table, "Cards left", 0, 2)
    for passes in (1, 2):
        table.step("Passes", "Ola")
        expect(table.page.locator("#deal:not(.sending) .one_more b").nth(1)).to_have_text(
            str(passes)
        )
    expect(table.page.locator("#restored")).to_be_hidden()
    tap_numbers(table, "Cards left", 1, 3)
    table.save(0, 4, 1, 3)
    table.asks_for(2)
    expect(table.page.locator("#restored")).to_be_hidden()


def test_hearts_takes_five_taps_and_long_names_hide_no_points_and_no_keys(table):
    def shows_all_of(selector):
        expect(table.page.locator(selector)).to_contain_text("+3")
        return table.page.locator(selector).evaluate(
            "(it) => it.scrollHeight <= it.clientHeight + 1"
        )

    table.sit_down(*FAMILY, game="hearts")
    tap_numbers(table, "Hearts taken", 4, 0, 6)
    table.answer("Queen of spades", "Kristoffer")
    assert shows_all_of("#preview")
    assert taps_to_save(table, 4, 13, 6, 3) == 5
    table.asks_for(2)
    table.page.set_viewport_size({"width": 320, "height": 568})
    assert shows_all_of("#last-deal p")
    last_key = table.question("Hearts taken").get_by_role("button", name="13").bounding_box()
    assert last_key["y"] + last_key["height"] <= table.page.locator("#save").bounding_box()["y"]


def test_amerikaner_takes_three_taps_for_the_bid_and_four_for_the_result(table):
    table.sit_down(*FOUR, game="amerikaner")
    table.answer("Highest bid", "Ola")
    table.choose("9", table.question("Highest bid"))
    assert taps_to_save(table) == 3
    table.shows("Ola bids 9.")
    table.answer("Partner", "Bo")
    tap_numbers(table, "The others’ tricks", 1, 2)
    table.shows("The bidding side took 10")
    assert taps_to_save(table, 1, 9, 2, 9) == 4


@pytest.mark.parametrize(
    ("game", "script", "key"),
    [
        ("plump", "number_pad", ".numbers-to-tap button"),
        ("thirty_one", "cards", "[data-pick-hand]"),
    ],
)
def test_a_key_is_not_offered_before_its_script_has_come(table, game, script, key):
    held = []
    table.page.route(f"**/deal/{script}.js*", lambda route: held.append(route))
    with table.page.expect_request(f"**/deal/{script}.js*"):
        table.start(*FOUR, game=game)
    expect(table.page.locator(key).first).to_have_css("visibility", "hidden")
    held[0].continue_()
    expect(table.page.locator(key).first).to_have_css("visibility", "visible")
