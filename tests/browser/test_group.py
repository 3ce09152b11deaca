import pytest
from playwright.sync_api import expect


def test_changed_house_rules_leave_the_old_match_as_it_was(table):
    table.start("Kari", "Ola")
    table.press("Kasino")
    home = table.page.url
    table.press("House rules")
    table.press("Kasino")
    table.page.get_by_text("Name and use").click()
    table.type("Name of these house rules", "Grandma’s")
    table.type("Most spades", 2)
    table.press("Save")
    table.shows("Most spades: 2")

    table.start("Kari", "Ola")
    table.enter_eight_four()
    table.save(9, 4)
    old_match = table.page.url

    table.page.goto(f"{home}rules")
    table.page.get_by_role("link", name="Grandma’s").click()
    table.type("Most spades", 5)
    table.page.keyboard.press("Enter")
    table.shows("Most spades: 5")
    table.page.goto(old_match)
    table.shows_totals(9, 4)
    table.start("Kari", "Ola")
    table.enter_eight_four()
    table.save(12, 4)


@pytest.mark.smoke
def test_four_known_people_take_new_seats_in_7_taps_with_no_typing(table):
    table.start("Anna", "Bo", "Cia", "Dan", table="2 teams of 2")
    table.press("Kasino")
    table.taps = 0
    table.press("New match")
    for name in ("Clear", "Dan", "Anna", "Bo", "Cia"):
        table.tap(table.page.get_by_role("button", name=name, exact=True))
    table.press("Start the match")
    expect(table.page.locator("#board .name")).to_have_text(["Dan & Bo", "Anna & Cia"])
    assert table.taps == 7
