"""The way from the front page and a group's home to a match, and to the house rules."""

from playwright.sync_api import expect

from tests.browser.cabin import HAS_ITS_SUPPLIES, stored_matches, wait_until_all_is_sent


def win(table):
    table.enter_points(16, 3)
    table.save(16, 3)


def on_the_first_screen(table, role, name):
    target = table.page.get_by_role(role, name=name).first
    assert table.page.evaluate("scrollY") == 0
    expect(target).to_be_in_viewport(ratio=1)
    return target


def test_playing_again_is_one_tap_and_kasinos_house_rules_are_two(mine):
    home = mine.page.url.partition("matches")[0]
    win(mine)
    mine.page.goto("/")
    on_the_first_screen(mine, "button", "Play again Kari and Ola · Kasino to 16").dblclick()
    mine.shows_totals(0, 0)
    assert [match["deals"] for match in stored_matches(mine, home)][1:] == [[]]

    mine.page.goto(home)
    on_the_first_screen(mine, "link", "Resume Kari and Ola")
    for name in ("House rules", "Kasino"):
        with mine.page.expect_navigation():
            mine.tap(on_the_first_screen(mine, "link", name))
    expect(mine.page.get_by_label("Most spades").first).to_be_visible()


def test_a_phone_that_never_saw_the_last_match_plays_again_with_no_connection(mine, open_phone):
    home = mine.page.url.partition("matches")[0]
    win(mine)
    table = open_phone(idle=True)
    table.page.goto(home)
    table.page.wait_for_function(HAS_ITS_SUPPLIES)
    table.page.goto("/")
    table.page.wait_for_function(HAS_ITS_SUPPLIES)
    table.page.context.set_offline(True)
    table.press("Play again")
    table.shows_totals(0, 0)
    table.enter_points(3, 16)
    table.save_unsent(3, 16)

    table.press("Kasino")  # To the home that the phone draws.
    table.press("Play again Kari and Ola · Kasino to 16")
    table.shows_totals(0, 0)
    table.press("Kasino")
    table.press("Resume Kari and Ola")
    table.shows_totals(0, 0)
    table.page.context.set_offline(False)
    wait_until_all_is_sent(table)
    assert [len(match["deals"]) for match in stored_matches(table, home)] == [1, 1, 0]
