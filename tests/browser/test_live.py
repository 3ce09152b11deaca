"""Two phones at one table, over plain HTTP and on a secure origin."""

import pytest
from playwright.sync_api import expect

from tests.browser.cabin import queued_and_drafts, wait_until_all_is_sent
from tests.support.chromium import PLAIN_HOST


@pytest.fixture
def mine(open_phone, origin):
    table = open_phone(origin)
    table.sit_down("Kari", "Ola")
    return table


@pytest.fixture
def theirs(open_phone, origin, mine):
    table = open_phone(origin)
    table.page.goto(mine.page.url)
    return table


@pytest.mark.smoke
def test_a_watcher_sees_and_hears_each_deal_and_follows_the_rematch(open_phone, origin, mine):
    match = mine.page.url
    mine.press("Invite")
    watcher = open_phone(origin)
    watcher.page.goto(mine.box("Link").input_value())
    expect(watcher.page.locator("#deal")).to_have_count(0)
    mine.page.goto(match)
    mine.enter_points(16, 4)
    mine.save(16, 4)
    watcher.shows_totals(16, 4)
    expect(watcher.page.locator("#announcer")).to_contain_text("Kari 16, Ola 4. Kari wins!")
    mine.press("Rematch")
    watcher.shows_totals(0, 0)


def test_the_big_figures_follow_the_match_and_its_rematch_in_the_chosen_order(mine, theirs):
    theirs.press("Menu")
    theirs.press("Big figures")
    theirs.press("Order by score")
    mine.enter_points(4, 16)
    mine.save(4, 16)
    theirs.shows("Ola wins!")
    theirs.shows_totals(16, 4)
    mine.press("Rematch")
    theirs.shows_totals(0, 0)
    assert theirs.page.url.endswith("/display?order=score")


def test_any_phone_with_the_edit_link_takes_over(mine, theirs):
    mine.enter_points(3, 1)
    mine.save(3, 1)
    theirs.asks_for(2)
    theirs.enter_points(1, 1)
    theirs.save(4, 2)
    mine.asks_for(3)


def test_two_phones_that_enter_the_same_deal_make_one(mine, theirs):
    for table in (mine, theirs):
        table.enter_eight_four()
    theirs.save(8, 4)
    mine.save()
    mine.asks_for(2)
    mine.shows_totals(8, 4)


@pytest.mark.smoke
def test_a_begun_form_keeps_its_entries_and_number_and_a_difference_is_shown(mine, theirs):
    mine.enter_points(5, 2)
    theirs.enter_points(3, 1)
    theirs.save(3, 1)
    for _ in ("live", "after a reload"):
        mine.shows("Deal 1 has been saved in the meantime")
        mine.shows_totals(3, 1)
        mine.asks_for(1)
        expect(mine.box("Points, Kari")).to_have_value("5")
        mine.page.reload()
    mine.save()
    mine.shows("Saved: Kari +3 · Ola +1")
    mine.shows("Mine: Kari +5 · Ola +2")
    mine.press("Replace it with mine")
    theirs.shows_totals(5, 2)
    mine.asks_for(2)


def test_a_stale_form_can_be_cleared(mine, theirs):
    mine.answer("Aces", "4–0")
    theirs.enter_points(3, 1)
    theirs.save(3, 1)
    mine.press("Clear")
    mine.asks_for(2)
    expect(mine.question("Aces").locator(":checked")).to_have_count(0)


def test_a_lost_reply_does_not_bring_back_a_deal_that_was_undone_meanwhile(mine, theirs):
    def lose_the_reply(route):
        url = route.request.url.replace(PLAIN_HOST, "127.0.0.1")
        headers = route.request.headers | {"cookie": mine.cookies()}
        if not delivered:
            delivered.append(route.fetch(url=url, headers=headers).headers["scorepad-outcome"])
        route.abort()

    delivered = []
    mine.page.context.route("**/deals", lose_the_reply)
    mine.enter_points(3, 1)
    mine.save()
    mine.asks_for(2)
    theirs.shows_totals(3, 1)
    theirs.press("Undo deal 1")
    theirs.shows("Deal 1 is undone")

    assert delivered == ["added"]
    assert queued_and_drafts(mine)
    mine.page.context.unroute("**/deals")
    wait_until_all_is_sent(mine)
    mine.asks_for(1)
    theirs.page.reload()
    theirs.shows_totals(0, 0)


def test_a_replaced_link_shuts_out_a_phone_that_is_watching(mine, theirs):
    mine.press("Kasino")
    mine.press("Invite")
    mine.press("To keep score")
    mine.tap(mine.page.locator("summary"))
    mine.press("Replace the link to keep score")
    theirs.shows("it may have been replaced")


def test_a_phone_that_is_reading_the_sheet_is_shown_the_winner(open_phone):
    scorer, reader = open_phone(), open_phone()
    scorer.start("Kari", "Ola")
    scorer.enter_points(10, 0)
    scorer.save(10, 0)
    reader.page.goto(scorer.page.url)
    reader.page.locator("footer").scroll_into_view_if_needed()
    scorer.enter_points(6, 0)
    scorer.save(16, 0)
    expect(reader.page.locator("#board")).to_be_in_viewport(ratio=1)
