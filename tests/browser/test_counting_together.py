"""Each player counts on their own phone."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.cabin import get_ready, wait_until_all_is_sent

SIX = ("Kari", "Ola", "Per", "Liv", "Åse", "Tor")


def at_the_same_match(open_phone, first):
    table = open_phone()
    table.page.goto(first.page.url)
    return table


def has_the_keypad_for(table, name, number):
    table.asks_for(number)
    expect(table.page.locator("#deal [data-answer]:visible")).to_have_count(1)
    expect(table.page.locator("#keypad .readout b")).to_have_text(f"Cards, {name}")
    expect(table.page.locator("#keypad")).to_be_visible()


def test_once_a_phone_has_saved_its_side_a_round_is_a_number_and_save(table, open_phone):
    kari = table
    kari.sit_down(*SIX, game="pad", preset="skyjo")
    ola, rest = at_the_same_match(open_phone, kari), at_the_same_match(open_phone, kari)

    def fill_in_the_rest():
        for name in SIX[2:]:
            rest.type(f"Cards, {name}", 9)
        rest.save()

    ola.type("Cards, Ola", 1)
    kari.type("Cards, Kari", 2)
    kari.answer("Ended the round", "Kari")
    kari.save()
    ola.shows("Waiting for Ola, Per")
    ola.key("2")  # What was being typed is still there, with its keypad.
    ola.save()
    fill_in_the_rest()
    kari.shows_totals(2, 12, 9, 9, 9, 9)

    for phone, name in ((kari, "Kari"), (ola, "Ola")):
        has_the_keypad_for(phone, name, 2)
        phone.taps = 0
    kari.key("7")
    kari.save()
    ola.key("3")
    ola.answer("Ended the round", "Ola")
    ola.save()
    assert (kari.taps, ola.taps) == (2, 3)
    fill_in_the_rest()
    ola.shows_totals(9, 15, 18, 18, 18, 18)

    kari.page.reload()
    has_the_keypad_for(kari, "Kari", 3)
    kari.press("Undo mine")
    ola.shows("Waiting for Kari")
    expect(kari.box("Cards, Kari")).to_have_value("7")


def test_a_forgotten_box_is_named_and_mended_and_the_phone_still_counts_for_all(table):
    table.sit_down("Kari", "Ola", game="pad", preset="skyjo")
    table.answer("Ended the round", "Ola")
    table.type("Cards, Kari", 12)
    expect(table.page.locator("#save")).to_contain_text("Missing: Ola")
    table.save()
    table.shows("Waiting for Ola")
    table.type("Cards, Ola", 4)
    table.save(12, 4)
    table.asks_for(2)
    expect(table.page.locator("#deal [data-answer]:visible")).to_have_count(2)


def test_parts_counted_offline_meet_the_others_deal_by_deal_in_new_seats(table, open_phone):
    kari = table
    kari.sit_down("Kari", "Ola", game="pad")
    ola = at_the_same_match(open_phone, kari)
    ola.type("Points, Ola", 1)
    get_ready(ola)
    ola.page.context.set_offline(True)
    ola.save_unsent(0, 0)
    kari.type("Points, Kari", 5)
    kari.save()
    for phone, key in ((ola, "2"), (kari, "6")):
        phone.press("Go on to deal 2")
        phone.key(key)
        phone.save()
        phone.shows("Deal 2: Waiting for")
    ola.press("Undo mine")
    ola.type("Points, Ola", 3)
    ola.save_unsent(0, 0)
    kari.page.goto(f"{kari.page.url}/seats")
    kari.page.get_by_label("Player 1").fill("Ola")
    kari.page.get_by_label("Player 2").fill("Kari")
    kari.press("Save")
    kari.shows("Deal 2: Waiting for Ola")
    ola.page.context.set_offline(False)
    wait_until_all_is_sent(ola)
    for phone, name in ((kari, "Kari"), (ola, "Ola")):
        phone.shows_totals(4, 11)
        phone.asks_for(3)
        expect(phone.page.locator("#deal .cell:visible .name")).to_have_text([name])


def test_a_phone_goes_on_counting_for_its_side_in_the_rematch_but_not_another_day(
    table, open_phone
):
    kari = table
    kari.sit_down("Kari", "Ola", game="pad", target=5)
    ola = at_the_same_match(open_phone, kari)
    for phone, name, points in ((kari, "Kari", 1), (ola, "Ola", 9)):
        phone.type(f"Points, {name}", points)
        phone.save()
    kari.press("Rematch")
    expect(kari.page.locator("#deal .cell:visible .name")).to_have_text(["Kari"])
    kari.page.clock.set_system_time(datetime.now(UTC) + timedelta(days=1))
    kari.page.reload()
    kari.type("Points, Ola", 3)
    expect(kari.page.locator("#save")).to_contain_text("Missing: Kari")


def test_a_tap_for_a_side_that_was_saved_without_it_is_offered_as_a_correction(table, open_phone):
    kari = table
    kari.sit_down("Kari", "Ola", game="pad", preset="cabo")
    ola = at_the_same_match(open_phone, kari)
    kari.answer("Made the call", "Ola")
    kari.type("Cards, Kari", 4)
    kari.save()
    kari.shows("Waiting for Ola")
    kari.page.reload()
    ola.type("Cards, Ola", 6)
    ola.save(4, 6)
    kari.shows("You tapped “Made the call” for Ola, but deal 1 was counted without it.")
    kari.press("Correct")
    expect(kari.page.get_by_role("radio", name="Ola")).to_be_checked()
    kari.save(4, 16)
    expect(kari.page.locator("#lacking-mark")).to_be_hidden()
