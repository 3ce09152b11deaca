"""The second half of a double tap presses nothing, however late the phone gets round to it."""

import time

from playwright.sync_api import expect

GAP_SECONDS = 0.25


class Finger:
    """Real touches, each stamped with the time at which it was made."""

    def __init__(self, table, target):
        table.wait_out_a_double_tap()
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        self.spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.browser = table.page.context.new_cdp_session(table.page)
        self.began = time.time()

    def tap(self, after=0):
        for kind, points in (("touchStart", [self.spot]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": self.began + after}
            self.browser.send("Input.dispatchTouchEvent", touch)


def second_tap_gets_through(table, finger):
    """It is made right after the first, and reaches the page when a double tap would be over."""
    table.saved_at = time.monotonic()
    table.wait_out_a_double_tap()
    table.page.evaluate(
        """() => {
            addEventListener("click", () => { window.arrived = true; }, { capture: true });
            document.addEventListener("click", () => { window.pressed = true; }, { capture: true });
        }"""
    )
    finger.tap(after=GAP_SECONDS)
    table.page.wait_for_function("() => window.arrived")
    return table.page.evaluate("Boolean(window.pressed)")


def test_a_double_tap_on_save_ticks_nothing_in_the_next_deal(mine):
    mine.enter_eight_four()
    finger = Finger(mine, mine.page.locator("#save"))
    finger.tap()
    mine.asks_for(2)
    assert not second_tap_gets_through(mine, finger)


def test_a_double_tap_on_rematch_ticks_nothing_in_the_rematch(mine):
    mine.enter_points(16, 0)
    mine.save(16, 0)
    finger = Finger(mine, mine.page.locator(".rematch"))
    with mine.page.expect_navigation():
        finger.tap()
    mine.asks_for(1)
    assert not second_tap_gets_through(mine, finger)


def test_a_double_tap_on_next_skips_nobody(table):
    table.sit_down("Kari", "Ola", "Åsa", game="pad")
    expect(table.box("Points, Kari")).to_have_attribute("inputmode", "none")
    table.tap_box("Points, Kari")
    finger = Finger(table, table.page.get_by_role("button", name="Next"))
    finger.tap()
    assert not second_tap_gets_through(table, finger)
    expect(table.box("Points, Ola")).to_be_focused()
