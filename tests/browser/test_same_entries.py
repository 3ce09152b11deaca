"""A phone undoes or corrects a waiting deal, which the server or another phone may also have."""

import pytest

from tests.browser.cabin import get_ready, stored_matches, wait_until_all_is_sent


def reconnect(table):
    """Gives each deal's points. A question would keep something from being sent."""
    table.page.context.set_offline(False)
    wait_until_all_is_sent(table)
    (match,) = stored_matches(table, table.page.url.partition("matches")[0])
    return [deal["points"] for deal in match["result"]["deals"]]


def undo(table):
    table.press("Undo deal 1")
    table.shows("Deal 1 is undone")


def test_an_undo_with_no_connection_leaves_the_other_phones_copy(mine, theirs):
    for phone in (theirs, mine):
        phone.save_offline(1, 7, 3)
    undo(mine)
    assert reconnect(theirs) == reconnect(mine) == [[7, 3]]
    mine.shows_totals(7, 3)


def test_what_is_saved_in_place_of_an_undone_copy_is_asked_about(mine, theirs):
    for phone in (theirs, mine):
        phone.save_offline(1, 7, 3)
    undo(mine)
    mine.enter_points(1, 9)
    mine.save_unsent(1, 9)
    reconnect(theirs)
    mine.page.context.set_offline(False)
    mine.shows("Saved: Kari +7 · Ola +3")
    mine.shows("Mine: Kari +1 · Ola +9")
    mine.press("Add mine as deal 2")
    theirs.shows_totals(8, 12)


def correct(table):
    table.tap(table.page.locator("#deal-1 summary"))
    table.press("Correct or remove")


@pytest.mark.parametrize("take_back", [undo, correct])
def test_nobody_is_asked_about_a_version_that_was_taken_back(mine, theirs, take_back):
    mine.save_offline(1, 1, 2)
    theirs.enter_points(7, 2)
    theirs.save(7, 2)
    take_back(mine)
    mine.enter_points(7, 2)
    mine.save_unsent(7, 2)
    mine.enter_points(3, 4)
    mine.save_unsent(10, 6)
    assert reconnect(mine) == [[7, 2], [3, 4]]


@pytest.mark.parametrize("take_back", [undo, correct])
@pytest.mark.parametrize("arrives", [True, False], ids=["reply lost", "request lost"])
def test_a_waiting_deal_is_replaced_whether_or_not_the_server_got_it(mine, arrives, take_back):
    def lose(route):
        if arrives:
            route.fetch()
        mine.page.context.set_offline(True)
        route.abort()

    mine.enter_points(1, 2)
    get_ready(mine)
    # Only the reply to the deal could tell the phone that the server has it.
    mine.page.route("**/matches/*", lambda route: route.abort())
    mine.page.route("**/deals", lose, times=1)
    mine.save_unsent(1, 2)
    take_back(mine)
    mine.enter_points(7, 2)
    mine.save_unsent(7, 2)
    mine.page.unroute_all()
    assert reconnect(mine) == [[7, 2]]
    mine.shows_totals(7, 2)


def test_a_deal_that_both_entered_stays_until_it_is_undone_a_second_time(mine, theirs):
    theirs.save_offline(1, 7, 3)
    mine.enter_points(7, 3)
    mine.save(7, 3)
    reconnect(theirs)
    mine.press("Undo deal 1")
    mine.shows("Another phone entered the same, so it stays")
    mine.shows_totals(7, 3)
    undo(mine)
    theirs.shows_totals(0, 0)
