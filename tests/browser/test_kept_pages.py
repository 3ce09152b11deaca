"""The copy of a match that the service worker opens when Scorepad doesn't answer."""

import shutil
from pathlib import Path

import pytest

import scorepad
from tests.browser.cabin import queued_and_drafts, wait_until
from tests.support.proxy import Proxy
from tests.support.server import SCOREPAD, Server
from tests.support.site import environment_for

HAS_A_COPY_WITH = (
    """async (text) => (await (await caches.match(location.pathname))?.text())?.includes(text)"""
)


@pytest.fixture
def proxy(server):
    with Proxy(server) as proxy:
        yield proxy


def at_eight_four(table):
    table.sit_down("Kari", "Ola")
    table.page.wait_for_function("() => navigator.serviceWorker.controller")
    table.enter_points(8, 4)
    table.save(8, 4)
    wait_until(table, lambda: table.page.evaluate(HAS_A_COPY_WITH, 'data-next="2"'))
    return table


def test_an_undone_deal_stays_undone_in_the_copy(open_phone, proxy):
    table = at_eight_four(open_phone(proxy.url))
    table.press("Undo deal 1")
    table.shows("Deal 1 is undone")
    wait_until(table, lambda: table.page.evaluate(HAS_A_COPY_WITH, 'data-next="1"'))
    proxy.mode = "not found"
    table.page.reload()
    table.shows_totals(0, 0)
    table.shows("It is not saved")


def test_a_proxys_404_is_no_connection_and_deletes_nothing(open_phone, proxy):
    table = at_eight_four(open_phone(proxy.url))
    proxy.mode = "not found"
    for _ in range(2):
        table.shows("No connection")
        table.page.reload()
        table.shows_totals(8, 4)


def test_a_page_request_that_hangs_is_given_up_so_that_waiting_deals_can_go(open_phone, proxy):
    table = at_eight_four(open_phone(proxy.url))
    proxy.mode = "hang"
    table.enter_points(5, 5)
    table.save()
    table.page.reload()
    wait_until(table, lambda: any(map(table.page.url.endswith, proxy.abandoned)))
    proxy.mode = "pass"
    wait_until(table, lambda: not queued_and_drafts(table))
    table.shows_totals(13, 9)


def test_a_match_still_opens_offline_after_an_upgrade_that_only_the_home_page_saw(
    open_phone, tmp_path, monkeypatch
):
    clone, later = Path(scorepad.__file__).parent.parent, tmp_path / "later"
    for folder in ("scorepad", "templates", "static", "migrations"):
        shutil.copytree(clone / folder, later / folder)
    (later / "static/js/new.js").write_text("export {};")

    with Server(environment_for(tmp_path), SCOREPAD) as server:
        table = at_eight_four(open_phone(server.url))
        match, [older] = table.page.url, table.page.evaluate("caches.keys()")
        table.page.goto("/healthz")
        server.kill()
        monkeypatch.chdir(later)
        server.start()
        table.page.goto(match.partition("matches")[0])
        wait_until(table, lambda: older not in table.page.evaluate("caches.keys()"))
        server.kill()
        table.page.goto(match)
        table.shows_totals(8, 4)
        server.start()
