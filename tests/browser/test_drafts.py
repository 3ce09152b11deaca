"""A deal that is begun, refused or waiting is never taken for another, or for a saved one."""

import pytest
from playwright.sync_api import expect

from tests.browser.cabin import queued_and_drafts


@pytest.fixture
def match(table):
    """The address of a match with two deals."""
    table.sit_down("Kari", "Ola", target=50)
    for points, totals in (((8, 4), (8, 4)), ((7, 3), (15, 7))):
        table.enter_points(*points)
        table.save(*totals)
    return table.page.url


def test_a_draft_takes_the_next_number_when_a_deal_is_put_in_or_removed(table, match):
    table.enter_points(1, 9)
    table.page.goto(f"{match}/deals/1/insert")
    table.enter_points(5, 5)
    table.save(20, 12)
    table.asks_for(4)
    for number in (2, 1):
        table.page.goto(f"{match}/deals/{number}")
        table.press(f"Remove deal {number}")
        table.asks_for(number + 1)
    table.save(8, 12)


def test_an_abandoned_correction_says_that_it_is_not_saved_and_can_be_cleared(table, match):
    table.page.goto(f"{match}/deals/1")
    table.type("Points, Kari", 9)
    table.page.go_back()
    table.page.goto(f"{match}/deals/1")
    table.shows("It is not saved")
    table.press("Clear")
    expect(table.box("Points, Kari")).to_have_value("8")
    table.page.reload()
    expect(table.page.locator("#restored")).to_be_hidden()


def test_an_undone_deal_says_that_it_is_not_saved_and_can_be_cleared(table, match):
    table.press("Undo deal 2")
    table.shows("Deal 2 is undone")
    table.page.wait_for_url(match)
    table.page.reload()
    table.shows("It is not saved")
    table.press("Clear")
    expect(table.page.locator("[name=points-0]")).to_have_value("")


def test_removing_a_deal_also_drops_its_refused_correction(table, match):
    table.page.goto(f"{match}/deals/2")
    table.type("Points, Kari", "2.5")
    table.save()
    table.shows("is not a whole number")
    table.press("Remove deal 2")
    table.shows_totals(8, 4)
    table.page.wait_for_load_state()
    assert not queued_and_drafts(table)


@pytest.mark.without_rules
def test_a_deal_that_is_still_leaving_keeps_the_one_before_from_being_reopened(table, match):
    table.page.route("**/deals", lambda route: None)  # It hangs.
    table.enter_points(6, 4)
    table.save()
    table.shows("Deal 3 waits")
    table.enter_points(5, 5)
    table.page.clock.install()
    table.page.clock.pause_at(2**32)
    table.save()
    expect(table.page.locator("#deal.sending")).to_be_visible()
    expect(table.page.get_by_role("button", name="Change")).to_have_count(0)


@pytest.mark.without_rules  # A page that the phone draws lists no waiting deals.
def test_a_waiting_deal_names_its_match_elsewhere_and_on_a_replaced_links_page(
    open_phone, table, match
):
    table.page.context.route("**/deals", lambda route: route.abort())
    table.enter_points(6, 4)
    table.save()
    table.shows("Deal 3 waits")
    table.start("Åsa", "Bo", game="canasta")
    expect(table.page.locator("#waiting")).to_contain_text("Kasino: Kari – Ola")

    other = open_phone()
    other.page.goto(match.partition("matches")[0] + "share?link=score")
    other.tap(other.page.locator("summary"))
    other.press("Replace the link to keep score")
    table.shows("it may have been replaced")
    table.shows("Deal 3 waits")
    table.page.context.unroute("**/deals")
    table.page.goto(
        other.page.url.partition("share")[0] + "matches" + match.partition("matches")[2]
    )
    table.shows_totals(21, 11)


def test_the_line_that_confirms_a_correction_outlasts_another_phones_deal(open_phone, table, match):
    table.page.goto(f"{match}/deals/1")
    table.type("Points, Kari", 6)
    table.save(13, 7)
    other = open_phone()
    other.page.goto(match)
    other.enter_points(5, 5)
    other.save(18, 12)
    table.shows_totals(18, 12)
    table.shows("Deal 1 is now")
