"""Moving to a new phone, in a browser."""

import pytest
from playwright.sync_api import expect


@pytest.mark.without_rules
def test_the_old_phone_says_that_deals_wait_until_it_has_sent_them(mine, open_phone):
    match = mine.page.url
    mine.page.route("**/deals", lambda route: route.abort())
    mine.enter_points(8, 3)
    mine.press("Save deal")
    expect(mine.page.locator("#waiting")).to_be_visible()
    mine.page.goto("/new-phone")
    mine.press("Show the code")
    link = mine.page.get_by_label("Link", exact=True).input_value()
    mine.shows("Deals still wait on this phone")
    mine.page.unroute("**/deals")
    expect(mine.page.locator("#stays-here")).to_be_hidden()

    new = open_phone()
    new.page.goto(link)
    new.press("Add 1 group to this phone")
    new.page.locator(f"a[href$='{match.partition('/g/')[2]}']").click()
    new.shows_totals(8, 3)
