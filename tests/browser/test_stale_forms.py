"""The match changes under a deal that is begun, or that waits on the phone."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect


def test_a_deal_that_came_after_the_end_goes_in_when_the_match_is_reopened(mine, theirs):
    mine.save_offline(1, 5, 2)
    theirs.press("Menu")
    theirs.tap(theirs.page.get_by_text("End the match"))
    theirs.press("Abandon")
    theirs.shows("counts for nobody")
    mine.page.context.set_offline(False)
    mine.shows("The match is over")
    theirs.press("Reopen")
    mine.shows_totals(5, 2)
    mine.asks_for(2)


@pytest.mark.without_rules
def test_deals_played_after_an_uncounted_win_move_to_the_rematch_together(mine):
    mine.save_uncounted(1, 16, 0)
    mine.save_uncounted(2, 1, 2)
    mine.save_uncounted(3, 1, 2)
    mine.page.context.set_offline(False)
    mine.shows("The match is over")
    expect(mine.page.get_by_role("button", name="Change")).to_have_count(0)
    for way_on in ("Rematch", "Drop mine"):
        expect(mine.page.get_by_role("button", name=way_on)).to_be_in_viewport(ratio=0.9)
    mine.press("Rematch")
    mine.shows_totals(0, 0)
    mine.press("Open")
    mine.press("Add mine to the rematch")
    expect(mine.page.locator("#deal")).to_have_count(0)
    mine.press("Go to the rematch")
    mine.shows_totals(2, 4)


def test_a_waiting_deal_that_was_saved_under_another_number_is_not_doubled(mine, theirs):
    mine.enter_points(1, 1)
    mine.save(1, 1)
    mine.save_offline(2, 5, 2)
    theirs.press("Undo deal 1")
    theirs.shows("Deal 1 is undone")
    theirs.enter_points(5, 2)
    theirs.save(5, 2)
    mine.page.context.set_offline(False)
    mine.press("Drop mine")
    mine.asks_for(2)
    mine.shows_totals(5, 2)


def test_an_abandoned_correction_does_not_turn_up_in_another_deal(mine, theirs):
    match = mine.page.url
    for kari, total in ((1, 1), (2, 3)):
        mine.enter_points(kari, 0)
        mine.save(total, 0)
    mine.page.goto(f"{match}/deals/1")
    mine.type("Points, Kari", 9)
    theirs.page.goto(f"{match}/deals/1")
    theirs.press("Remove deal 1")
    theirs.shows_totals(2, 0)
    mine.page.reload()
    expect(mine.box("Points, Kari")).to_have_value("2")


def test_a_begun_deal_falls_back_on_the_usual_entry_when_new_rules_drop_its_own(table):
    table.sit_down("Kari", "Ola", preset="finnish")
    match = table.page.url
    table.choose("Won in mid-deal")
    table.page.goto(f"{match}/rules/edit")
    table.tap(table.page.get_by_text("More rules"))
    table.page.locator("[name=count_as_taken]").uncheck()
    table.press("Save")
    table.page.wait_for_url(match)
    expect(table.page.locator(".entry-0 input")).to_be_checked()


def test_an_open_correction_follows_its_deal_to_another_number(mine, theirs):
    match = mine.page.url
    for kari, total in ((1, 1), (2, 3)):
        mine.enter_points(kari, 0)
        mine.save(total, 0)
    mine.page.goto(f"{match}/deals/2")
    mine.type("Points, Kari", 9)
    theirs.page.goto(f"{match}/deals/1/insert")
    theirs.enter_points(0, 4)
    theirs.save(3, 4)
    mine.shows("Correct deal 3")
    mine.save(10, 4)


def change_seats(table, *names):
    table.page.goto(f"{table.page.url}/seats")
    for seat, name in enumerate(names, 1):
        table.page.get_by_label(f"Player {seat}", exact=True).fill(name)
    table.press("Save")
    expect(table.page.locator("#board")).to_be_visible()


def test_a_waiting_deal_follows_its_players_with_no_question(mine, theirs):
    mine.save_offline(1, 9, 2)
    change_seats(theirs, "Ola", "Kari")
    mine.page.context.set_offline(False)
    theirs.shows_totals(2, 9)
    mine.shows_totals(2, 9)
    mine.asks_for(2)


def test_a_draft_comes_back_under_the_names_that_it_was_typed_under(mine, theirs):
    mine.enter_points(9, 2)
    change_seats(theirs, "Ola", "Kari")
    mine.page.reload()
    mine.shows("You began this earlier")
    expect(mine.box("Points, Kari")).to_have_value("9")
    mine.save(2, 9)
    mine.asks_for(2)
    expect(mine.page.locator("#restored")).to_be_hidden()


def leave_for_days(server, match_id):
    path = Path(server.environment["SCOREPAD_DATA_DIR"], "scorepad.sqlite3")
    with closing(sqlite3.connect(path)) as stored, stored:
        aged = "UPDATE matches SET changed_at = datetime('now', '-2 days') WHERE public_id = ?"
        stored.execute(aged, [match_id])


@pytest.mark.parametrize(
    "phone", ["with the rules", pytest.param("without", marks=pytest.mark.without_rules)]
)
def test_it_waits_until_the_link_to_keep_score_is_opened(server, mine, open_phone, phone):
    group_link, table = mine.page.url, open_phone()
    mine.page.goto(f"{group_link}/share?link=table")
    table.page.goto(mine.page.locator("#link").input_value())
    leave_for_days(server, group_link.rpartition("/")[2])
    table.enter_points(8, 3)
    table.save()
    table.shows("Nothing is lost")
    table.page.reload()
    table.shows("stops keeping score")
    table.shows("Deal 1 waits on this phone")
    table.shows_totals(0, 0)
    table.page.goto(group_link)
    table.shows_totals(8, 3)
