"""Building a game in the editor, on a phone."""

import pytest
from playwright.sync_api import expect


@pytest.mark.without_rules
def test_skyjo_is_built_from_nothing_in_few_taps_and_each_change_shows_at_once(mine):
    page = mine.page
    page.goto(f"{page.url.partition('matches')[0]}rules/own-game")
    mine.taps = 0

    def pick(name, label):
        page.get_by_role("combobox", name=name, exact=True).select_option(label=label)
        mine.taps += 2  # One opens the list.

    mine.type("Name of the game", "Our Skyjo")
    pick("Who wins", "lowest")
    mine.type("Target", 100)
    mine.tap(page.get_by_text("Add to the deal"))
    mine.press("Doubling or a penalty")
    cards, ended = (page.locator(f"[name='rows.{row}.name']") for row in (0, 1))
    expect(cards).to_be_focused()
    page.keyboard.type("Cards")
    mine.tap(ended)
    place = ended.bounding_box()
    page.keyboard.type("Ended the round")
    expect(page.get_by_role("combobox", name="A mark")).to_have_text("Ended the round")
    expect(page.locator("#points")).to_have_text("+24 +8 +21")
    expect(page.locator("#points")).to_be_in_viewport()
    expect(ended).to_be_focused()
    assert ended.bounding_box() == place
    pick("When", "not alone lowest")
    mine.choose("A number below 0 stays as it is")
    built_in = mine.taps

    mine.type("Cards, Player 1", 5)
    page.keyboard.press("Enter")
    expect(page.locator("#points")).to_have_text("+5 +8 +21")
    mine.choose("Ended the round, Player 3")
    expect(page.locator("#points")).to_have_text("+5 +8 +42")

    page.get_by_role("button", name="Save").dblclick()
    expect(page.locator(".games [aria-current]")).to_have_text("Our Skyjo")
    assert built_in + 1 == 11


@pytest.mark.without_rules
def test_the_draft_outlives_a_reload_and_a_change_of_language(mine):
    page = mine.page
    page.goto(f"{page.url.partition('matches')[0]}rules/own-game")
    mine.type("Name of the game", "Pig")
    mine.tap(page.get_by_text("Add to the deal"))
    mine.press("A number")
    row = page.locator("[name='rows.0.name']")
    row.fill("Trotters")
    page.wait_for_function("() => String(history.state.draft).includes('Trotters')")
    page.reload()
    expect(row).to_have_value("Trotters")
    with page.expect_navigation():
        mine.press("Norsk")
    expect(page.get_by_role("button", name="Lagre")).to_be_visible()
    expect(row).to_have_value("Trotters")
    page.reload()
    expect(row).to_have_value("Trotters")
    mine.press("Lagre")
    expect(page.locator(".games [aria-current]")).to_have_text("Pig")
