"""What a secure origin adds."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.support.chromium import launch, new_phone

WORKER_IN_CHARGE = "() => navigator.serviceWorker.controller"
# Headless Chromium has no screen to keep awake, so this stands in and lets go as a phone does.
WAKE_LOCK = """
    window.locks = [];
    navigator.wakeLock.request = async () => {
        const lock = { released: false, release() { this.released = true; } };
        locks.push(lock);
        return lock;
    };
"""


@pytest.fixture
def whole_browser(playwright):
    browser = launch(playwright, whole=True)
    yield browser
    browser.close()


def test_the_home_screen_app_opens_on_its_group(whole_browser, server):
    table = Table(new_phone(whole_browser, server.url))
    table.start("Kari", "Ola")
    chromium = table.page.context.new_cdp_session(table.page)
    manifest = chromium.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == table.page.url.partition("matches")[0]
    errors = chromium.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


@pytest.mark.without_rules
def test_a_visited_match_reopens_and_takes_deals_with_the_server_gone(open_phone, fragile_server):
    table = open_phone(fragile_server.url)
    table.sit_down("Kari", "Ola")
    table.page.wait_for_function(WORKER_IN_CHARGE)
    table.enter_points(3, 1)
    table.save(3, 1)
    fragile_server.kill()
    table.page.goto(table.page.url.partition("matches")[0])
    table.shows_totals(3, 1)
    table.enter_eight_four()
    table.save()
    table.shows("Deal 2 waits on this phone")
    fragile_server.start()
    table.shows_totals(11, 5)


def test_a_page_from_an_older_release_reloads_and_old_files_are_cleared(open_phone, table):
    table.page.goto("/")
    table.page.evaluate("caches.open('scorepad-older').then(() => null)")
    table.sit_down("Kari", "Ola")
    table.page.wait_for_function(WORKER_IN_CHARGE)
    assert "scorepad-older" not in table.page.evaluate("caches.keys()")

    table.page.locator("#page").evaluate("(page) => page.dataset.release = 'older'")
    other = open_phone()
    other.page.goto(table.page.url)
    other.enter_points(3, 1)
    with table.page.expect_event("load"):
        other.save(3, 1)
    expect(table.page.locator("#page")).not_to_have_attribute("data-release", "older")


def test_the_screen_stays_awake_after_switching_apps_until_the_match_ends(table):
    table.page.add_init_script(WAKE_LOCK)
    table.sit_down("Kari", "Ola")
    table.page.wait_for_function("() => locks.length === 1")
    table.page.evaluate("locks[0].release()")
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    table.page.wait_for_function("() => locks.length === 2")
    table.enter_points(16, 0)
    table.save(16, 0)
    table.page.wait_for_function("() => locks.every((lock) => lock.released)")
