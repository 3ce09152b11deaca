"""A tap counts, and for its own deal alone, whatever the page is busy with."""

import pytest
from playwright.sync_api import expect

from tests.browser.finger import centre_of
from tests.browser.test_steps import out_of_reach, stored_deals


@pytest.fixture
def early(table):
    """On slow Wi-Fi, with the aces answered before the scripts have come."""
    table.sit_down("Kari", "Ola")
    held = []
    table.page.route("**/js/main.js*", lambda route: held.append(route))
    table.page.reload(wait_until="commit")
    table.answer("Aces", "3–1")
    held.pop().continue_()
    table.page.wait_for_load_state()
    return table


def test_a_press_outlasts_an_update_that_leaves_the_form_as_it_is(mine, theirs):
    for totals in ((6, 6), (12, 12)):
        theirs.enter_points(6, 6)
        theirs.save(*totals)
    mine.asks_for(3)
    answer = mine.question("Aces").get_by_role("radio", name="3–1")
    answer.hover()
    mine.page.mouse.down()
    theirs.page.goto(f"{theirs.page.url}/deals/1")
    theirs.enter_points(7, 5)
    theirs.save(13, 11)
    mine.shows_totals(13, 11)
    mine.page.mouse.up()
    expect(answer).to_be_checked()


def test_an_answer_given_before_the_scripts_came_is_kept_as_a_draft(early):
    early.page.unroute_all()
    early.page.reload()
    expect(early.question("Aces").get_by_role("radio", name="3–1")).to_be_checked()


def test_an_answer_given_before_the_scripts_came_is_not_carried_to_the_next_deal(early):
    aces = early.question("Aces").locator(":checked")
    expect(aces).to_have_count(1)
    early.save_offline(1, 8, 4)
    early.asks_for(2)
    expect(aces).to_have_count(0)


@pytest.mark.parametrize("typed_beside", [False, True])
@pytest.mark.without_rules
def test_every_pass_that_is_tapped_during_a_slow_save_counts(table, typed_beside):
    table.sit_down("Kari", "Ola", "Per", "Bo", game="femkamp")
    table.choose("Kabal")
    if typed_beside:
        table.tap(table.question("Cards left").get_by_role("button", name="3", exact=True))
    held = []
    table.page.route("**/deals", lambda route: held.append(route), times=1)
    for name in ("Ola", "Per", "Ola"):
        one_more = table.page.get_by_role("button", name=f"Passes, {name}")
        table.wait_out_a_double_tap(one_more)
        table.page.touchscreen.tap(**centre_of(one_more))  # Whether or not it takes taps.
    expect(table.page.locator(".one_more .waits .name")).to_have_text(["Ola", "Per"])
    held[0].continue_()
    table.shows_totals(0, 2, 1, 0)
    expect(table.page.locator(".one_more b")).to_have_text(["0", "2", "1", "0"])
    expect(table.page.locator(".one_more .waits")).to_have_count(0)
    table.page.reload()
    table.step("Passes", "Bo")
    table.shows_totals(0, 2, 1, 1)


def test_passes_that_are_tapped_with_no_connection_are_counted_on_the_phone(open_phone):
    table = out_of_reach(open_phone, "femkamp", "Kari", "Ola", "Per", "Bo")
    table.choose("Kabal")
    for name in ("Ola", "Per", "Ola"):
        table.step("Passes", name)
    table.shows_totals(0, 2, 1, 0)
    expect(table.page.locator(".one_more b")).to_have_text(["0", "2", "1", "0"])
    (deal,) = stored_deals(table)
    assert [tally.get("passes", 0) for tally in deal["tallies"]] == [0, 2, 1, 0]
