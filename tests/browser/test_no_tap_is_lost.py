"""A tap counts, and for its own deal alone, whatever the page is busy with."""

import pytest
from playwright.sync_api import expect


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


def test_a_press_outlasts_news_that_leaves_the_form_as_it_is(mine, theirs):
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
