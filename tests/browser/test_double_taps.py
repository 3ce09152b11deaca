"""The second half of a double tap presses nothing, however late the phone gets round to it."""

from playwright.sync_api import expect

from tests.browser.finger import Finger, centre_of


def late_second_tap(table, finger):
    """A second tap that is made at once, but is handled after the double-tap interval."""
    table.wait_out_a_double_tap(table.page.locator("html"), anywhere=True)
    return finger.tap_again()


def button(table, name):
    return table.page.get_by_role("button", name=name).first


def stop_the_clock(table):
    """Stops the page's timers, so that a part that briefly ignores taps goes on doing so."""
    expect(table.page.locator(".just-changed")).to_have_count(0)
    table.page.clock.install()
    table.page.clock.pause_at(2**32)


def test_a_double_tap_on_save_saves_one_deal_and_ticks_nothing_in_the_next(mine):
    mine.enter_eight_four()
    finger = Finger(mine, mine.page.locator("#save"))
    mine.asks_for(2)
    assert not late_second_tap(mine, finger)
    mine.page.reload()
    mine.shows_totals(8, 4)


def test_a_double_tap_on_save_and_the_back_button_save_one_deal(mine):
    mine.enter_eight_four()
    assert not Finger(mine, mine.page.locator("#save")).tap_again()
    mine.shows_totals(8, 4)
    mine.page.go_back()
    mine.page.go_forward()
    mine.shows_totals(8, 4)


def test_a_double_tap_on_the_winning_save_presses_nothing_and_a_later_tap_does(mine):
    mine.enter_points(16, 0)
    mine.vouch_for("16", "0")
    finger = Finger(mine, mine.page.locator("#save"))
    mine.shows("Kari wins!")
    assert not late_second_tap(mine, finger)
    with mine.page.expect_console_message(lambda line: line.text == "pressed"):
        mine.page.evaluate("document.addEventListener('click', () => console.log('pressed'))")
        mine.page.touchscreen.tap(**finger.spot)


def test_a_double_tap_on_rematch_ticks_nothing_in_the_rematch(mine):
    mine.enter_points(16, 0)
    mine.save(16, 0)
    with mine.page.expect_navigation():
        finger = Finger(mine, mine.page.locator(".rematch"))
    mine.asks_for(1)
    assert not late_second_tap(mine, finger)


def test_a_double_tap_on_next_skips_nobody(table):
    table.sit_down("Kari", "Ola", "Åsa", game="pad")
    expect(table.box("Points, Kari")).to_have_attribute("inputmode", "none")
    table.tap_box("Points, Kari")
    assert not late_second_tap(table, Finger(table, button(table, "Next")))
    expect(table.box("Points, Ola")).to_be_focused()


def test_a_double_tap_that_opens_or_closes_a_sheet_presses_nothing_else(table):
    table.sit_down("Kari", "Ola", game="kasino")
    for target, sheets in (("button.caption", 1), ("dialog[open] button", 0)):
        assert not Finger(table, table.page.locator(target).first).tap_again()
        expect(table.page.locator("dialog[open]")).to_have_count(sheets)


def test_a_double_tap_on_the_last_card_of_a_hand_presses_nothing_else(table):
    table.sit_down("Kari", "Ola", game="thirty_one")
    table.choose("Enter hands")
    for name in ("Cards, Kari", "A♠", "K♥"):
        table.press(name)
    assert not Finger(table, button(table, "Q♦")).tap_again()
    expect(table.box("Hands, Kari")).to_have_value("A♠ K♥ Q♦")


def test_a_double_tap_on_clear_undoes_nothing(mine, theirs):
    theirs.answer("♦10 Big", "Kari")
    mine.enter_points(8, 4)
    mine.save(8, 4)
    theirs.shows("in the meantime")
    assert not Finger(theirs, theirs.page.locator("#stale button")).tap_again()
    theirs.asks_for(2)


def test_a_double_tap_on_undo_leaves_the_undone_deal_in_the_form(mine):
    for totals in ((6, 4), (12, 8)):
        mine.enter_points(6, 4)
        mine.save(*totals)
    stop_the_clock(mine)
    finger = Finger(mine, button(mine, "Undo deal 2"))
    mine.shows("Deal 2 is undone")
    mine.page.wait_for_load_state()
    assert not finger.tap_again()
    mine.shows_totals(6, 4)
    expect(mine.box("Points, Kari")).to_have_value("6")


def test_a_double_tap_on_cancel_undoes_nothing(mine):
    mine.enter_points(8, 4)
    mine.save(8, 4)
    match = mine.page.url
    mine.page.goto(f"{match}/deals/1")
    stop_the_clock(mine)
    finger = Finger(mine, mine.page.get_by_role("link", name="Cancel"))
    mine.asks_for(2)
    mine.page.wait_for_load_state()
    finger.spot = centre_of(button(mine, "Undo deal 1"))  # The worst place for it to land.
    assert not finger.tap_again()
    mine.shows_totals(8, 4)
