"""The drafts and waiting deals that each release left on a phone, or in an open tab."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.cabin import QUEUED, queued_and_drafts, stored_matches, wait_until_all_is_sent
from tests.support.releases import FIRST_RELEASE, SECOND_RELEASE, every_release
from tests.support.server import Server


@pytest.fixture
def release():
    return FIRST_RELEASE


@pytest.fixture
def table(open_phone, new_site, release):
    with Server(release.fill(new_site())) as server:
        table = open_phone(server.url)
        table.page.goto("/healthz")
        items = release.read("phone.json")
        table.page.evaluate("(items) => { Object.assign(localStorage, items); }", items)
        yield table


def test_waiting_deals_are_sent_and_a_held_one_comes_back_as_it_was_mended(table):
    table.page.goto(FIRST_RELEASE.match_url("correction"))
    table.shows_totals(7, 0)
    for match, found, totals in (("waiting", 3, (9, 7)), ("insertion", 5, (1, 5))):
        table.page.goto(FIRST_RELEASE.match_url(match))
        table.shows(f"The points add up to {found}, but")
        table.save(*totals)
    table.page.goto(FIRST_RELEASE.match_url("held"))
    table.shows("“2.5” is not a whole number")
    expect(table.box("Points, Kari")).to_have_value("2")
    table.save(3, 1)
    expect(table.page.locator("#waiting")).to_be_hidden()


def test_drafts_come_back_and_can_be_saved(table):
    table.page.goto(FIRST_RELEASE.match_url("draft"))
    table.save(9, 4)
    table.page.goto(FIRST_RELEASE.match_url("hands"))
    table.save(5, 4, 5)
    table.page.goto(FIRST_RELEASE.match_url("corrected") + "/deals/3")
    expect(table.box("Points, Kari")).to_have_value("9")
    table.save(23, 14)


@pytest.mark.parametrize("release", [SECOND_RELEASE], ids=["7900581"])
def test_what_was_played_with_no_connection_arrives_whole(table, release):
    home = f"/g/{release.key}/"
    table.page.goto(release.match_url("draft"))
    expect(table.box("Points, Kari")).to_have_value("6")
    wait_until_all_is_sent(table)

    names = {match_id: name for name, match_id in release.answers["named"].items()}
    *earlier, rematch, begun = stored_matches(table, home)
    totals = {names.get(match["id"]): match["result"]["totals"] for match in earlier}
    expected = {
        "waiting": [18, 16],
        "undone": [4, 7],
        "correction": [5, 6],
        "negative": [-260, 500],
        "to_rematch": [16, 6],
        "draft": [8, 3],
    }
    assert {name: totals[name] for name in expected} == expected
    assert (rematch["sides"], rematch["result"]["totals"]) == ([["Kari"], ["Ola"]], [1, 10])
    assert (begun["sides"], begun["result"]["totals"]) == ([["Åsa"], ["Nils"]], [7, 4])


@every_release
@pytest.mark.without_rules
def test_a_tab_that_is_open_at_the_upgrade_reloads_and_loses_no_deal(open_phone, new_site, release):
    files = release.read("tab.json")

    def as_before_the_upgrade(route):
        file = files.get(urlsplit(route.request.url).path)
        return route.fulfill(**file) if file else route.abort()

    with Server(release.fill(new_site())) as server:
        table = open_phone(server.url, service_workers="block")
        page = table.page
        page.route("**/*", as_before_the_upgrade)
        page.goto(release.match_url("draft"))
        for number, (kari, ola) in enumerate([(2, 9), (7, 5), (1, 10)], 2):
            expect(page.locator("#deal:not(.sending)")).to_have_attribute(
                "data-number", f"{number}"
            )
            page.wait_for_timeout(600)  # Or the release takes Save for a double tap.
            page.get_by_role("radio", name="Points only").tap()
            table.box("Points, Kari").fill(str(kari))
            table.box("Points, Ola").fill(str(ola))
            page.locator("#save").tap()
            page.wait_for_function(f"() => {QUEUED}.length === {number - 1}")

        with page.expect_event("load"):
            page.unroute("**/*")
        table.shows_totals(*((11, 24) if release is FIRST_RELEASE else (18, 27)))
        assert not queued_and_drafts(table)
