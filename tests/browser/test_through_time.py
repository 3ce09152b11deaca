from playwright.sync_api import expect

from scorepad.groups.operations import create_group
from tests.support.season import play
from tests.support.site import app_for


def test_the_chart_goes_back_in_time_by_touch_and_by_keyboard(server, table):
    with app_for(server.environment).app_context():
        group = create_group("Hytta")
        for month, sides in enumerate(["Kari Ola", "Ola Kari", "Ola Kari"], 1):
            play(group, f"2025-0{month}-01", sides, final_totals=[16, 0])
        table.page.goto(f"/g/{group.view_key}/standings/history")
    page = table.page
    leaders, slider = page.locator("#standings .first .name"), page.get_by_role("slider")

    plot, browser = page.locator("#plot").bounding_box(), page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0.9), ("touchMove", 0.5), ("touchMove", 0.05)):
        spot = {"x": plot["x"] + share * plot["width"], "y": plot["y"] + 20}
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [spot]})
    expect(leaders).to_have_text(["Kari"])
    browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert page.locator("#plot").bounding_box() == plot

    slider.press("ArrowRight")
    expect(leaders).to_have_text(["Kari", "Ola"])
    expect(slider).to_have_attribute("aria-valuetext", "February 1, 2025")
    expect(page.locator("#in-brief")).to_have_text("Kari 1 · Ola 1")
    page.get_by_role("link", name="Kari", exact=True).press("Enter")
    expect(page.locator("#standings [aria-current]:focus")).to_have_text("Kari")
    table.tap(page.locator("#names").get_by_text("Ola"))
    expect(page.locator("#standings [aria-current]")).to_have_text("Ola")

    page.context.set_offline(True)
    slider.press("End")
    expect(page.locator("#failed")).to_have_text("That needs a connection.")
    page.context.set_offline(False)
    page.get_by_label("Date").fill("2025-01-20")
    expect(leaders).to_have_text(["Kari"])
    expect(page.locator("#failed")).to_be_hidden()
    page.reload()
    expect(slider).to_have_value("0")
