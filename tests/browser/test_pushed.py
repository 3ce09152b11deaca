"""Pages hear of changes over a stream, and poll when they can't."""

from playwright.sync_api import expect

from tests.support.proxy import Proxy


def open_unable_to_poll(table, url):
    table.page.route("**/version", lambda route: route.abort())
    table.page.goto(url)
    return table


def test_a_match_and_the_groups_home_follow_by_stream_alone_also_after_a_restart(
    open_phone, fragile_server
):
    scorer = open_phone(fragile_server.url)
    scorer.start("Kari", "Ola")
    watcher = open_unable_to_poll(open_phone(fragile_server.url), scorer.page.url)
    home = open_unable_to_poll(
        open_phone(fragile_server.url), scorer.page.url.partition("matches")[0]
    )
    scorer.enter_points(8, 4)
    scorer.save(8, 4)
    watcher.shows_totals(8, 4)
    expect(home.page.locator("#matches")).to_contain_text("8")

    fragile_server.kill()
    expect(watcher.page.locator("#offline")).to_be_visible()
    fragile_server.start()
    scorer.enter_points(8, 4)
    scorer.save(16, 8)
    expect(watcher.page.locator("#offline")).to_be_hidden(timeout=60_000)
    watcher.shows_totals(16, 8)


def test_behind_a_proxy_that_buffers_a_page_polls(open_phone, server, mine):
    with Proxy(server) as proxy:
        watcher = open_phone(proxy.url)
        watcher.page.goto(mine.page.url.replace(server.url, proxy.url))
        mine.enter_points(8, 4)
        mine.save(8, 4)
        watcher.shows_totals(8, 4)


def test_seven_windows_leave_the_browser_a_connection_to_save_on(mine):
    for _ in range(6):
        window = mine.page.context.new_page()
        with window.expect_response("**/events"):
            window.goto(mine.page.url)
    mine.enter_points(8, 4)
    mine.save(8, 4)
    expect(window.locator("#board .total").first).to_have_text("8")
