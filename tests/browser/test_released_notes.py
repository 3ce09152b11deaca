"""The drafts and waiting deals that the first release left on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.releases import FIRST_RELEASE
from tests.support.server import Server


@pytest.fixture
def table(open_phone, new_site):
    with Server(FIRST_RELEASE.fill(new_site())) as server:
        table = open_phone(server.url)
        table.page.goto("/healthz")
        notes = FIRST_RELEASE.read("phone.json")
        table.page.evaluate("(notes) => { Object.assign(localStorage, notes); }", notes)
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
