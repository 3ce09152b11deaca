"""Points stay with their player when another phone changes the seats."""

from playwright.sync_api import expect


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
