"""Double taps as real touches, which stay double taps however slowly the test runs."""

import time

GAP_SECONDS = 0.25
RECORD_THE_NEXT_CLICK = """() => {
    const click = (window.nextClick = {});
    addEventListener("click", () => { click.hasArrived = true; }, { capture: true });
    document.addEventListener("click", ({ target }) => {
        click.control = target.closest("a, button, input, label, summary, dialog")?.outerHTML;
    }, { capture: true });
}"""


def centre_of(target):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Finger:
    """Taps the target at once. Each touch is stamped with the time at which a player makes it."""

    def __init__(self, table, target):
        self.table = table
        target.tap(trial=True)  # Only waits until it can be tapped, and scrolls to it.
        table.wait_out_a_double_tap(target)
        self.spot = centre_of(target)
        self.browser = table.page.context.new_cdp_session(table.page)
        self.began = time.time()
        self._touch(self.began)

    def _touch(self, at):
        for kind, points in (("touchStart", [self.spot]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            self.browser.send("Input.dispatchTouchEvent", touch)

    def tap_again(self):
        """Taps a second time, and returns the HTML of the control that it pressed, if any."""
        page = self.table.page
        page.evaluate(RECORD_THE_NEXT_CLICK)
        self._touch(min(time.time(), self.began + GAP_SECONDS))
        page.wait_for_function("() => nextClick.hasArrived")
        return page.evaluate("nextClick.control")
