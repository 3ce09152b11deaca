"""One visit readies a phone for having no signal, and a sign says whether it is."""

from playwright.sync_api import expect

from tests.browser.cabin import RULES_HAVE_STARTED, press_everything
from tests.support.chromium import PLAIN_HOST

READY, KEEP_THE_TAB = "Ready without a signal", "Ready without a signal. Keep this tab open."
COME_BACK_TO_THE_TAB = "document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))"
EVICT = """async (part) => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const { url } of await cache.keys()) if (url.includes(part)) await cache.delete(url);
}"""


def says(table, words):
    expect(table.page.locator("#ready small:visible")).to_have_text(
        words, timeout=RULES_HAVE_STARTED
    )


def test_over_plain_http_one_visit_is_enough_and_no_tap_loses_the_tab(open_phone, server):
    table = open_phone(server.url.replace("127.0.0.1", PLAIN_HOST), idle=True)
    table.sit_down("Kari", "Ola")
    below_the_sign = table.page.locator("#record").bounding_box()
    says(table, KEEP_THE_TAB)
    assert table.page.locator("#record").bounding_box() == below_the_sign

    table.page.context.set_offline(True)
    table.enter_points(8, 4)
    table.save_unsent(8, 4)
    table.page.evaluate(COME_BACK_TO_THE_TAB)
    says(table, KEEP_THE_TAB)
    found = press_everything(table.page)
    assert found["left"] == []
    assert {"options", "rules", "new", "help"} <= {path.split("/")[-1] for path in found["seen"]}

    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    table.page.evaluate(COME_BACK_TO_THE_TAB)
    says(table, "Needs a signal: the rules are missing")


def test_a_new_app_with_only_cookies_finds_every_group_and_its_match(open_phone, fragile_server):
    safari = open_phone(fragile_server.url)
    safari.sit_down("Kari", "Ola")
    safari.sit_down("Anna", "Bo")
    home = safari.page.url.partition("matches")[0]

    app = open_phone(fragile_server.url, idle=True)
    app.page.context.add_cookies(safari.page.context.cookies())
    safari.page.close()
    app.page.goto(home)
    says(app, READY)
    expect(app.page.locator("html.supplied")).to_be_attached()
    fragile_server.kill()
    for installed_from in ("/help", f"{home}settings", home):
        app.page.goto(installed_from)
        expect(app.page.locator("#under-way")).to_contain_text("Anna")
        expect(app.page.locator("#other-groups .match-card")).to_contain_text("Kari")
    app.press("Good to know")
    app.shows("Add Scorepad to the home screen")
    app.page.go_back()
    app.tap(app.page.locator("#other-groups .match-card"))
    app.enter_points(8, 4)
    app.save_unsent(8, 4)
    app.press("Good to know")
    expect(app.page.get_by_text("Add Scorepad to the home screen")).to_be_hidden()


def test_the_sign_follows_the_stores_and_what_is_evicted_is_fetched_again(open_phone):
    table = open_phone(idle=True)
    table.sit_down("Kari", "Ola")
    for evict, argument, missing in (
        (EVICT, "/runtime/", "the rules are missing"),
        (EVICT, "on-this-phone", "some pages are missing"),
        ("() => localStorage.clear()", None, "the group or match isn’t stored"),
    ):
        says(table, READY)
        table.page.context.set_offline(True)
        table.page.evaluate(evict, argument)
        table.page.evaluate(COME_BACK_TO_THE_TAB)
        says(table, f"Needs a signal: {missing}")
        table.page.context.set_offline(False)
    says(table, READY)
