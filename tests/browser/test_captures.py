"""Tapping the cards in "What can my card take?"."""

from playwright.sync_api import expect

NARROW = {"width": 320, "height": 568}


def ask(table):
    table.page.get_by_role("link", name="What can my card take?").click()
    table.page.wait_for_selector("#captures")
    table.page.wait_for_load_state()


def lay(table, *ranks):
    for rank in ranks:
        table.tap(table.page.get_by_role("button", name=rank, exact=True))


def play(table, card):
    table.tap(table.page.get_by_role("radio", name=card, exact=True))


def test_each_tap_is_answered_in_place_with_or_without_a_connection(open_phone):
    table = open_phone(viewport=NARROW)
    page, taken = table.page, table.page.locator("#taken li")
    table.sit_down("Kari", "Ola")
    match = page.url
    table.save_offline(1, 8, 4)
    page.goto(f"{match}/rules")
    ask(table)
    key = page.get_by_role("button", name="K", exact=True)
    before = key.bounding_box()
    assert min(before["width"], before["height"]) >= 44
    lay(table, "K", "2", "4", "4", "5", "5", "6", "6", "J", "J", "Q", "Q")
    expect(key).to_be_disabled()
    assert key.bounding_box() == before
    play(table, "4")
    expect(taken).to_have_text(["4, 4"])

    page.context.set_offline(False)
    page.reload()
    table.tap(page.get_by_role("checkbox", name="4").first)
    expect(taken).to_have_text(["4"])
    table.tap(page.get_by_role("link", name="Clear"))
    lay(table, "K", "2")
    play(table, "♠2")
    expect(taken).to_have_text(["K+2 A sweep!"])


def test_before_a_match_it_says_when_it_needs_a_connection_and_keeps_the_cards(table):
    table.page.goto("/rules/sheet/kasino?variant=swedish")
    ask(table)
    table.page.context.set_offline(True)
    lay(table, "K", "2")
    play(table, "2")
    expect(table.page.locator("#taken")).to_have_text("That needs a connection.")
    table.page.context.set_offline(False)
    lay(table, "2")
    expect(table.page.locator("#taken li")).to_have_text(["2, 2"])
