"""What a service worker adds to scoring on the phone, and what a slow or newer server changes."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

import scorepad
from tests.browser.cabin import (
    get_ready,
    stored_matches,
    wait_for_the_rules,
    wait_until,
    wait_until_all_is_sent,
)
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.site import environment_for

IS_FOR_SCORERS = ("/static/runtime/", "/js/offline/", "/kit")


def at_eight_four(open_phone, url):
    table = open_phone(url)
    table.sit_down("Kari", "Ola")
    table.base = table.page.url.partition("matches")[0]
    table.page.wait_for_function("() => navigator.serviceWorker.controller")
    table.enter_points(8, 4)
    table.save(8, 4)
    get_ready(table)
    return table


def reopen(table, address):
    table.page.goto(address)
    wait_for_the_rules(table)


def test_matches_reopen_with_no_server_and_outlast_a_new_release(open_phone, tmp_path, monkeypatch):
    clone, later = Path(scorepad.__file__).parent.parent, tmp_path / "later"
    for folder in ("scorepad", "templates", "static", "migrations"):
        shutil.copytree(clone / folder, later / folder)
    menu = later / "templates/matches/options.html"
    menu.write_text(menu.read_text("utf-8").replace("End the match", "Stop now"), "utf-8")

    with Server(environment_for(tmp_path)) as server:
        table = at_eight_four(open_phone, server.url)
        [older] = table.page.evaluate("caches.keys()")
        server.kill()
        table.enter_points(8, 4)
        table.save_unsent(16, 8)
        reopen(table, table.page.url)
        table.press("Rematch")
        table.shows_totals(0, 0)
        table.enter_points(5, 7)
        table.save_unsent(5, 7)
        rematch = table.page.url
        reopen(table, f"{rematch}/rules")
        table.shows("Step by step")
        reopen(table, "/")
        table.shows("The whole match waits on this phone")
        reopen(table, rematch)
        table.shows_totals(5, 7)

        monkeypatch.chdir(later)
        with table.page.expect_event("load", timeout=60_000):
            server.start()
        assert [len(match["deals"]) for match in stored_matches(table, table.base)] == [2, 1]
        wait_until(table, lambda: older not in table.page.evaluate("caches.keys()"))
        expect(table.page.locator("#ready .shown")).to_have_text("Ready without a signal")
        server.kill()
        reopen(table, f"{rematch}/options")
        table.shows("Stop now")
        server.start()


def test_a_server_that_hangs_is_not_waited_for(open_phone, server):
    with Proxy(server) as proxy:
        table = at_eight_four(open_phone, proxy.url)
        proxy.mode = "hang"
        table.enter_points(5, 7)
        table.save_unsent(13, 11)
        table.press("Undo deal 2")
        table.shows_totals(8, 4)
        proxy.mode = "pass"
        wait_until_all_is_sent(table)
        table.save(13, 11)


def test_a_phone_that_only_watches_never_fetches_the_rules(open_phone, mine):
    watcher, fetched = open_phone(idle=True), []
    mine.page.goto(f"{mine.page.url}/share")
    link = mine.page.locator("#link").input_value()
    mine.page.go_back()
    watcher.page.context.on("request", lambda request: fetched.append(request.url))
    watcher.page.goto(link)
    watcher.page.wait_for_function("() => navigator.serviceWorker.controller")
    mine.enter_points(8, 4)
    mine.save(8, 4)
    watcher.shows_totals(8, 4)
    watcher.page.reload()
    mine.enter_points(4, 8)
    mine.save(12, 12)
    watcher.shows_totals(12, 12)
    assert any("/js/main.js" in url for url in fetched)
    assert [url for url in fetched if any(part in url for part in IS_FOR_SCORERS)] == []


def test_a_link_that_is_tapped_while_the_rules_start_is_followed(open_phone, server):
    table = at_eight_four(open_phone, server.url)
    table.page.context.set_offline(True)
    table.page.add_init_script(
        """new MutationObserver((_, watching) => {
            document.querySelector("main a[href$='matches/new']").click();
            watching.disconnect();
        }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] })"""
    )
    table.page.goto(table.base)
    wait_for_the_rules(table)
    expect(table.page.get_by_role("button", name="Start the match")).to_be_visible()
