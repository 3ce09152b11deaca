"""Keeping score with the server out of reach, by the rules on the phone."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.cabin import get_ready, stored_matches, wait_until_all_is_sent
from tests.support.chromium import PLAIN_HOST

FILL_THE_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try { localStorage.setItem(key, "x".repeat(size)); } catch { size /= 2; }
    }
}"""


@pytest.fixture
def table(open_phone, server):
    """Over plain HTTP, at 8–4 after one deal, and with no connection."""
    table = open_phone(server.url.replace("127.0.0.1", PLAIN_HOST))
    table.sit_down("Kari", "Ola")
    table.base = table.page.url.partition("matches")[0]
    table.enter_points(8, 4)
    table.save(8, 4)
    get_ready(table)
    table.page.context.set_offline(True)
    return table


def come_back(table):
    table.page.context.set_offline(False)
    wait_until_all_is_sent(table)
    return stored_matches(table, table.base)


def points_of(match):
    return [deal["points"] for deal in match["result"]["deals"]]


@pytest.mark.smoke
def test_deals_are_counted_refused_undone_and_corrected_on_the_phone(table):
    table.enter_points("2.5", 1)
    table.save()
    table.shows("“2.5” is not a whole number")
    table.enter_points(3, 9)
    expect(table.page.locator("#save")).to_contain_text("Kari +3")
    table.save(11, 13)
    table.shows("not sent yet")
    table.asks_for(3)

    table.enter_points(10, 2)
    table.save(21, 15)
    table.shows("Kari wins!")
    table.press("Undo deal 3")
    table.shows("Deal 3 is undone")
    table.enter_points(1, 11)
    table.save(12, 24)
    table.shows("Ola wins!")

    for number, points, totals in ((1, (7, 5), (11, 25)), (2, (4, 8), (12, 24))):
        table.tap(table.page.locator(f"#deal-{number} summary"))
        table.press("Correct or remove")
        table.enter_points(*points)
        table.save(*totals)

    [match] = come_back(table)
    assert points_of(match) == [[7, 5], [4, 8], [1, 11]]
    expect(table.page.get_by_text("not sent yet")).to_have_count(0)
    table.shows_totals(12, 24)


def test_a_weekend_of_matches_arrives_in_order_with_the_days_they_began(table):
    table.enter_points(8, 4)
    table.save(16, 8)
    table.page.clock.set_system_time(datetime.fromisoformat("2025-07-12T20:00+02:00"))
    table.press("Rematch")
    table.shows_totals(0, 0)
    table.enter_eight_four()
    table.save(8, 4)
    table.press("Menu")
    table.press("How to play and score")
    table.shows("Step by step")
    table.press("Back to the match")
    table.press("Menu")
    table.tap(table.page.get_by_text("End the match"))
    table.press("End it, and count it as it stands")
    table.shows("Kari wins!")

    table.page.clock.set_system_time(datetime.fromisoformat("2025-07-13T12:00+02:00"))
    table.press("Another game")
    table.press("Canasta")
    expect(table.page.locator(".games [aria-current]")).to_contain_text("Canasta")
    table.seat("Kari", "Åsa")
    table.press("Start the match")
    table.shows_totals(0, 0)
    table.enter_canasta("Kari", "Åsa")
    table.save()
    table.press("Save deal 1 anyway")  # She went out with cards in hand.
    table.asks_for(2)
    totals = table.page.locator("#board .total").all_text_contents()
    table.press("Canasta")
    expect(table.page.locator(".match-card")).to_have_count(3)
    table.press("Good to know")
    table.shows("Leave the page open.")
    table.press("Kari & Ola")
    expect(table.page.locator(".match-card")).to_have_count(3)

    rematch, canasta, first = come_back(table)
    assert (points_of(first), points_of(rematch)) == ([[8, 4], [8, 4]], [[8, 4]])
    assert (rematch["played_on"], rematch["ended"]) == ("2025-07-12", "counted")
    assert (canasta["played_on"], canasta["sides"]) == ("2025-07-13", [["Kari"], ["Åsa"]])
    assert [f"{total:,}" for total in canasta["result"]["totals"]] == totals


def test_the_player_chooses_between_their_deal_and_another_phones(open_phone, table):
    other = open_phone()
    other.page.goto(table.page.url)
    for points, totals in (((3, 9), (11, 13)), ((2, 1), (13, 14))):
        table.enter_points(*points)
        table.save(*totals)
    other.enter_points(1, 0)
    other.save(9, 4)
    table.page.context.set_offline(False)
    table.shows("Saved: Kari +1 · Ola 0")
    table.shows("Mine: Kari +3 · Ola +9")
    expect(table.page.get_by_role("button", name="Discard")).to_be_hidden()
    table.press("Add mine as deal 3")
    other.shows_totals(14, 14)
    table.asks_for(5)


def test_an_undo_that_another_phone_has_made_stale_is_shown_and_not_forced(open_phone, table):
    other = open_phone()
    other.page.goto(table.page.url)
    table.press("Undo deal 1")
    table.shows_totals(0, 0)
    other.enter_points(5, 7)
    other.save(13, 11)
    table.page.context.set_offline(False)
    table.shows("Deal 1 is no longer the last, so it was not undone.")
    table.shows_totals(13, 11)
    table.press("Discard")
    expect(table.page.locator("#waiting")).to_be_hidden()


def start_another(table, *names):
    table.press("Kasino")
    table.press("New match")
    table.seat(*names)
    table.press("Start the match")
    table.shows_totals(0, 0)


def test_a_match_whose_players_were_merged_and_link_replaced_stays_until_it_can_go(
    open_phone, table
):
    start_another(table, "Kari", "Karin")
    table.enter_points(5, 7, "Karin")
    table.save(5, 7)

    host = open_phone()
    host.page.goto(f"{table.base}players")
    host.page.get_by_label("New player").fill("Karin")
    host.press("Add the player")
    host.press("Karin")
    host.page.goto(f"{host.page.url}/merge")
    host.choose("Kari")
    host.press("Merge")
    host.page.wait_for_url(lambda url: "merge" not in url)
    host.page.goto(f"{table.base}share?link=score")
    host.tap(host.page.locator("summary"))
    host.press("Replace the link to keep score")
    expect(host.page).not_to_have_url(re.compile(re.escape(table.base)))
    table.base = host.page.url.partition("share")[0]

    table.page.context.set_offline(False)
    table.shows("Open the group’s current link on this phone")
    table.enter_points(1, 2, "Karin")
    table.save_unsent(6, 9)
    table.page.goto("/")
    table.shows("The whole match waits on this phone")
    table.page.goto(table.base)
    table.shows("Kari can’t sit in two seats.")
    table.page.locator("#waiting input").last.fill("Kaja")
    table.press("Try again")
    _, match = come_back(table)
    assert (match["sides"], points_of(match)) == ([["Kari"], ["Kaja"]], [[5, 7], [1, 2]])


def test_a_phone_that_is_full_says_so_and_keeps_the_deal_on_the_screen(table):
    table.page.evaluate(FILL_THE_STORAGE)
    table.enter_points(5, 7)
    table.save()
    table.shows("This phone can’t store any more")
    table.shows_totals(8, 4)
    table.page.context.set_offline(False)
    table.save(13, 11)


def test_the_totals_are_drawn_ahead_of_the_rest_of_the_screen(table):
    table.enter_points(3, 9)  # Until a deal is begun, the rules may warm up by drawing a screen.
    table.page.evaluate(
        """() => {
            const post = Worker.prototype.postMessage;
            window.calls = [];
            Worker.prototype.postMessage = function (call) {
                if (call.name !== "preview") calls.push(call.name);
                post.call(this, call);
            };
        }"""
    )
    table.save(11, 13)
    table.asks_for(3)
    assert table.page.evaluate("calls")[:2] == ["totals", "screen"]
