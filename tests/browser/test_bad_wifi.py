"""Nothing typed is lost, over plain HTTP and on a secure origin."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def table(open_phone, origin):
    table = open_phone(origin)
    table.sit_down("Kari", "Ola")
    return table


def test_a_half_entered_deal_survives_a_reload_rotation_a_long_lock_and_a_restart(
    open_phone, origin, fragile_server
):
    table = open_phone(f"{origin.rpartition(':')[0]}:{fragile_server.port}")
    table.page.clock.install()
    table.sit_down("Kari", "Ola")
    table.enter_eight_four()
    table.page.reload()
    table.page.set_viewport_size({"width": 664, "height": 390})
    fragile_server.kill()
    table.page.clock.fast_forward("20:00:00")
    table.shows("No connection")
    fragile_server.start()
    table.page.reload()
    table.save(8, 4)


@pytest.mark.without_rules
def test_deals_wait_uncounted_and_go_in_order_when_the_server_is_back(table):
    table.enter_points(1, 0)
    table.save(1, 0)
    table.save_uncounted(2, 2, 0)
    table.save_uncounted(3, 0, 4)
    table.shows("The totals are after deal 1.")
    table.shows("Points: Kari 0, Ola 4")
    table.shows_totals(1, 0)
    table.answer("Aces", "2–2")
    table.page.context.set_offline(False)
    table.shows_totals(3, 4)
    expect(table.page.locator("#deal-2 summary")).to_contain_text("+2")
    table.asks_for(4)
    expect(table.page.get_by_role("radio", name="2–2")).to_be_checked()


def test_waiting_deals_go_when_any_page_of_the_group_is_opened(table):
    match, context = table.page.url, table.page.context
    table.save_offline(1, 5, 2)
    table.page.close()
    context.set_offline(False)
    table.page = context.new_page()
    with table.page.expect_response("**/deals"):
        table.page.goto(match.partition("matches")[0] + "players")
    expect(table.page.locator("#waiting")).to_be_hidden()
    table.page.goto(match)
    table.shows_totals(5, 2)


@pytest.mark.without_rules
def test_a_refused_deal_comes_back_filled_in_and_holds_up_those_behind(table):
    table.save_uncounted(1, "2.5", 1)
    table.save_uncounted(2, 4, 0)
    table.page.context.set_offline(False)
    for _ in ("live", "after a reload"):
        table.shows("“2.5” is not a whole number")
        table.shows("Deal 2 waits on this phone")
        table.shows_totals(0, 0)
        table.page.reload()
    table.shows("“2.5” is not a whole number")
    table.type("Points, Kari", 2)
    table.save(6, 1)
    table.asks_for(3)


@pytest.mark.without_rules
def test_a_queried_deal_is_asked_about_before_those_behind_it_go(open_phone, origin):
    table = open_phone(origin)
    table.sit_down("Kari", "Ola", preset="finnish")
    table.page.context.set_offline(True)
    table.choose("Won in mid-deal")
    table.answer("♦10 Big", "Kari")
    table.answer("♠2 Little", "Nobody")
    table.save()
    table.save_uncounted(2, 0, 4)
    table.page.context.set_offline(False)
    table.press("Save deal 1 anyway")
    table.shows_totals(2, 4)


def test_a_deal_added_after_a_conflict_takes_those_behind_it_along(open_phone, origin, table):
    other = open_phone(origin)
    other.page.goto(table.page.url)
    table.save_offline(1, 1, 0)
    table.save_offline(2, 2, 0)
    other.enter_points(0, 4)
    other.save(0, 4)
    table.page.context.set_offline(False)
    table.press("Add mine as deal 2")
    table.shows_totals(3, 4)
    table.asks_for(4)


@pytest.mark.without_rules
def test_a_waiting_deal_can_be_changed_and_a_skipped_question_is_asked_at_once(table):
    table.save_uncounted(1, 7, 0)
    table.press("Change")
    table.asks_for(1)
    table.type("Points, Ola", "")
    table.save()
    table.shows("Fill in every box")
    table.type("Points, Ola", 3)
    table.page.context.set_offline(False)
    table.save(7, 3)


def test_an_undone_deal_and_a_correction_survive_a_reload(table):
    table.enter_points(5, 2)
    table.save(5, 2)
    table.press("Undo deal 1")
    table.shows("Deal 1 is undone")
    table.page.wait_for_load_state()
    table.type("Points, Ola", 3)
    table.page.reload()
    table.save(5, 3)
    table.tap(table.page.locator("#deal-1 summary"))
    table.press("Correct or remove")
    table.type("Points, Kari", 6)
    table.page.reload()
    table.save(6, 3)
    table.asks_for(2)


def test_a_browser_that_refuses_storage_still_saves(open_phone, origin):
    table = open_phone(origin)
    table.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw 0; } })"
    )
    table.sit_down("Kari", "Ola")
    table.enter_eight_four()
    table.save(8, 4)
