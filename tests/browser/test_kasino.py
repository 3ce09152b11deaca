import pytest
from playwright.sync_api import expect


@pytest.mark.smoke
def test_a_match_from_the_front_page_to_the_win_reopens_when_deal_1_is_corrected(table):
    table.start("Kari", "Ola")
    table.enter_eight_four()
    expect(table.page.locator("#save")).to_contain_text("Kari +8 · Ola +4")
    table.save(8, 4)
    assert table.taps == 7 + 2  # The two sweeps come on top.
    table.shows("Deal 1: Kari +8 · Ola +4")

    table.enter_eight_four()
    table.save(16, 8)
    table.shows("Kari wins!")
    expect(table.page.get_by_role("img", name="The totals after each deal")).to_be_visible()

    table.tap(table.page.locator("#deal-1 summary"))
    table.press("Correct or remove")
    table.answer("Aces", "2–2")
    table.save(15, 9)
    expect(table.page.get_by_text("Kari wins!")).to_have_count(0)
    expect(table.page.locator("#save")).to_contain_text("Save deal 3")


def test_two_sides_fit_the_screen_with_large_targets(table):
    table.start("Kari", "Ola")
    table.enter_eight_four()
    table.save(8, 4)
    assert table.form_fits_the_screen()
    assert table.small_targets() == []


def test_four_players_enter_a_deal_by_tapping_alone(table):
    table.sit_down("Kari", "Ola", "Åsa", "Bo")
    table.step("Aces", "Kari", 3)
    table.step("Aces", "Bo")
    table.answer("♦10 Big", "Ola")
    table.answer("♠2 Little", "Åsa")
    table.answer("Most spades", "Kari", "Ola")
    table.answer("Most cards", "Bo")
    table.answer("Last capture", "Bo")
    assert table.small_targets() == []
    table.save(3, 2, 1, 3)


@pytest.mark.smoke
def test_a_match_is_played_without_javascript(open_phone):
    table = open_phone(java_script_enabled=False)
    table.sit_down("Kari", "Ola", target=11)
    table.enter_points(11, 3)
    table.save(11, 3)
    table.shows("Kari wins!")


def test_the_target_follows_the_variant_until_one_is_chosen(table):
    table.page.goto("/")
    target = table.question("Target")
    expect(target.get_by_role("radio", name="16")).to_be_checked()
    table.tap(table.page.get_by_text("Rules, dealer and seats"))
    table.page.get_by_label("Rules", exact=True).select_option(label="American")
    expect(target.get_by_role("radio", name="21")).to_be_checked()
    table.choose("50", target)
    table.choose("3", table.question("Players"))
    table.press("Start the match")
    table.shows("to 50")


def test_the_totals_and_the_next_step_come_into_view_by_themselves(open_phone):
    table = open_phone(viewport={"width": 320, "height": 480})
    table.sit_down("Kari", "Ola")
    for totals in ((8, 4), (16, 8)):
        table.enter_eight_four()
        table.page.evaluate("scrollTo(0, 400)")
        table.save(*totals)
        expect(table.page.locator("#board")).to_be_in_viewport(ratio=1)
    table.tap(table.page.get_by_role("link", name="Correct a deal"))
    table.tap(table.page.locator("#deal-2 summary"))
    expect(table.page.get_by_role("link", name="Correct or remove")).to_be_in_viewport(ratio=1)
