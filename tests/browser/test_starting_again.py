"""Going back to the set-up form, and pressing Start once more."""

import pytest
from playwright.sync_api import expect


def start(table):
    table.page.get_by_label("Player 1", exact=True).fill("Kari")
    table.page.get_by_label("Player 2", exact=True).fill("Ola")
    with table.page.expect_event("framenavigated"):
        table.press("Start the match")


def start_and_lose_the_reply(table):
    """Gives the address of the match that the phone never heard of."""
    led_to = []

    def lose_the_reply(route):
        led_to.append(route.fetch(max_redirects=0).headers["location"])
        route.abort()

    table.page.context.route("**/*?game=*", lose_the_reply, times=1)
    start(table)
    expect(table.page.locator("#setup")).to_have_count(0)
    table.page.wait_for_load_state()  # Until then, the browser's error page can't be left.
    return led_to[0]


@pytest.mark.parametrize("has_a_group", [False, True])
def test_start_finds_a_match_whose_reply_was_lost_and_starts_another_once_it_is_played(
    open_phone, server, has_a_group
):
    table, played = open_phone(service_workers="block"), set()
    if has_a_group:
        table.start("Anna", "Bo")
    table.page.goto("/")
    for _ in range(2):
        match = start_and_lose_the_reply(table)
        assert match not in played
        table.page.go_back()
        start(table)
        expect(table.page).to_have_url(server.url + match)
        table.page.wait_for_load_state()
        table.enter_points(8, 3)
        table.save(8, 3)
        played.add(match)
        table.page.go_back()
