"""A reload shows what was last counted. To prove that it needs no rules, they can't start."""

from tests.browser.cabin import get_ready, stored_matches, wait_until_all_is_sent
from tests.browser.conftest import NO_RULES
from tests.support.matches import points

CACHED_SCREENS = "Object.keys(localStorage).filter((key) => key.includes(':screen:')).length"


def test_a_reload_shows_the_totals_last_counted_unless_more_has_been_entered(
    open_phone, server, origin
):
    table = open_phone(origin)
    page, table.server_url = table.page, server.url
    table.sit_down("Kari", "Ola")
    base, is_secure = page.url.partition("matches")[0], page.evaluate("isSecureContext")
    table.enter_points(3, 1)
    table.save(3, 1)
    get_ready(table)
    if is_secure:
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.context.set_offline(True)
    else:  # Only the server can give such a page, so it is just the deals that get lost.
        page.route("**/deals", lambda route: route.abort())
    table.enter_points(5, 7)
    table.save_unsent(8, 8)
    page.add_init_script(NO_RULES)

    page.reload()
    table.shows_totals(8, 8)
    table.shows("not sent yet")
    table.asks_for(3)
    if is_secure:  # No copy is kept of this address, nor of a match that was begun offline.
        page.goto(f"{page.url}/")
        table.shows_totals(8, 8)

    table.enter_points(2, 4)
    table.save()
    table.shows("Deal 3 waits on this phone, not yet counted")
    table.shows("The totals are after deal 2")
    page.goto(page.url.rstrip("/"))
    table.shows("The totals are after deal 1")
    table.shows_totals(3, 1)

    page.unroute("**/deals")
    page.context.set_offline(False)
    wait_until_all_is_sent(table)
    assert stored_matches(table, base)[0]["deals"] == [points(3, 1), points(5, 7), points(2, 4)]
    assert page.evaluate(CACHED_SCREENS) == 0
