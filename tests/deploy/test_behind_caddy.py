from playwright.sync_api import sync_playwright

from tests.browser.table import Table
from tests.support import chromium
from tests.support.caddy import caddy, free_port
from tests.support.server import Server
from tests.support.site import environment_for


def test_over_https_a_match_reopens_offline_and_caddy_logs_no_key(tmp_path):
    port = free_port()
    url = f"https://{chromium.PLAIN_HOST}:{port}"
    with (
        Server(environment_for(tmp_path, PUBLIC_URL=url, PROXIES=1)) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright, extra=["--ignore-certificate-errors"])
        table = Table(chromium.new_phone(browser, url))
        with caddy(tmp_path, chromium.PLAIN_HOST, port, server.port):
            table.start("Kari", "Ola")
            table.page.wait_for_function("() => navigator.serviceWorker.controller")
            table.enter_points(8, 4)
            table.save(8, 4)
        match = table.page.url
        table.page.goto(match)
        table.shows_totals(8, 4)

        server.kill()
        with caddy(tmp_path, chromium.PLAIN_HOST, port, server.port) as log:
            table.page.goto(match)  # Caddy answers 502 in Scorepad's place.
            table.enter_eight_four()
            table.save()
            table.shows("waits on this phone")
            server.start()
            table.page.locator("#waiting").get_by_text("waits").wait_for(state="hidden")
            table.shows_totals(16, 8)
    assert "502" in log.read_text()
    assert match.split("/")[4] not in log.read_text()
