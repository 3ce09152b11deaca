"""Tonight and the standings on a phone with no connection.

tests/offline/worker has the counting.
"""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.cabin import get_ready, wait_until_all_is_sent
from tests.support.chromium import PLAIN_HOST
from tests.support.load import Remote
from tests.support.matches import document


def shows_rows(table, *rows):
    expect(table.page.locator("#standings tr:has(td)")).to_contain_text(rows, use_inner_text=True)


def test_the_phone_ranks_what_it_fetched_and_what_it_has_finished_since(open_phone, server, origin):
    table = open_phone(origin, idle=True)
    table.sit_down("Kari", "Ola")
    base = table.page.url.partition("matches")[0]
    get_ready(table)
    another_phone = Remote(urlsplit(server.url))
    another_phone.key = base.split("/")[-2]
    another_phone("POST /matches", document(sides=[["Åsa"], ["Kari"]], final_totals=[16, 4]))
    table.enter_points(16, 4)
    with table.page.expect_response("**/snapshot.json*") as fetched:
        table.save(16, 4)
    fetched.value.finished()
    table.page.context.set_offline(True)

    table.press("Another game")
    table.seat("Kari", "Nils")
    table.press("Start the match")
    table.enter_points(4, 16, "Nils")
    table.save_unsent(4, 16)
    table.press("Who is ahead?")
    table.shows("Counted on this phone")
    tonight = ("1 Åsa 1 1", "1 Nils 1 1", "3 Kari 3 1", "4 Ola 1 0")
    shows_rows(table, *tonight)
    address = table.page.url
    table.press("Home")
    table.press("Standings")
    shows_rows(table, "1 Åsa 1 1 100%", "1 Nils 1 1 100%", "3 Kari 1 3 33%", "4 Ola 0 1 0%")
    if PLAIN_HOST not in origin:
        table.page.goto(address)
        shows_rows(table, *tonight)
        table.page.goto(f"{base}evenings/2020-01-01")
        table.shows("That needs a connection.")

    table.page.context.set_offline(False)
    wait_until_all_is_sent(table)
    table.page.goto(address)
    shows_rows(table, *tonight)
    expect(table.page.locator("#as-fetched")).to_have_count(0)
