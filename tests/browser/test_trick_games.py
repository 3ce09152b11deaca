"""Four players at one small screen: the taps that a deal takes, with saving, and no keyboard."""

import time

from playwright.sync_api import expect

FOUR = ("Kari", "Ola", "Åsa", "Bo")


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
    table.start(*FOUR, game="plump")
    tap_numbers(table, "Bids", 4, 0, 3)
    table.shows("Kari may not bid 3")
    tap_numbers(table, "Bids", 2)
    assert taps_to_save(table) == 5
    expect(table.page.locator("#board small")).to_have_text(["Bid 2", "Bid 4", "Bid 0", "Bid 3"])
    tap_numbers(table, "Tricks", 2, 5, 0)
    assert taps_to_save(table, 12, 0, 5, 13) == 4
    expect(table.page.locator(".sheet .blot")).to_have_text(["4"])


def test_femkamp_takes_four_taps_for_a_count_and_one_for_a_pass(table):
    table.start(*FOUR, game="femkamp")
    tap_numbers(table, "Tricks", 5, 2, 4)
    assert taps_to_save(table, 5, 2, 4, 2) == 4
    table.asks_for(2)
    table.choose("Kabal")
    assert table.form_fits_the_screen()
    table.taps = 0
    table.step("Passes", "Ola")
    table.shows_totals(5, 3, 4, 2)
    table.saved_at = time.monotonic()
    assert table.taps == 1
    tap_numbers(table, "Cards left", 0, 1, 2, 3)
    assert taps_to_save(table, 5, 4, 6, 5) == 1 + 5


def test_hearts_takes_five_taps(table):
    table.start(*FOUR, game="hearts")
    tap_numbers(table, "Hearts taken", 4, 0, 6)
    table.answer("Queen of spades", "Ola")
    assert taps_to_save(table, 4, 13, 6, 3) == 5


def test_amerikaner_takes_three_taps_for_the_bid_and_four_for_the_result(table):
    table.start(*FOUR, game="amerikaner")
    table.answer("Highest bid", "Ola")
    table.choose("9", table.question("Highest bid"))
    assert taps_to_save(table) == 3
    table.shows("Ola bids 9.")
    table.answer("Partner", "Bo")
    tap_numbers(table, "The others’ tricks", 1, 2)
    table.shows("The bidding side took 10")
    assert taps_to_save(table, 1, 9, 2, 9) == 4
