import json

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.module_cache import cached_modules, fill_the_cache
from tests.browser.table import Table
from tests.support import chromium
from tests.support.server import Server
from tests.support.site import environment_for

expect.set_options(timeout=15_000)

# A browser in which the rules can't start.
NO_RULES = """window.Worker = class {
    constructor() { setTimeout(() => this.onerror({})); }
    terminate() {}
};"""
# A phone that is never idle fetches the rules only at its first entry, which saves time in tests
# that enter nothing.
NEVER_IDLE = "window.requestIdleCallback = () => {};"


def pytest_configure(config):
    config.addinivalue_line("markers", "smoke: a browser test that runs even without --slow")
    config.addinivalue_line("markers", "without_rules: the rules can't start on the test's phones")


def pytest_itemcollected(item):
    if not item.get_closest_marker("smoke"):
        item.add_marker(pytest.mark.slow)


def is_a_crash(logged):
    return "Content Security" in logged or logged.startswith("The rules failed")


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    return chromium.launch(playwright, extra=[f"--js-flags={' '.join(chromium.ROOMY_HEAP)}"])


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(environment_for(tmp_path_factory.mktemp("server"))) as server:
        yield server


@pytest.fixture(scope="package")
def spare_server(tmp_path_factory):
    with Server(environment_for(tmp_path_factory.mktemp("spare"))) as server:
        yield server


@pytest.fixture
def fragile_server(spare_server):
    """A server that the test may kill and start again."""
    return spare_server if spare_server.process.poll() is None else spare_server.start()


@pytest.fixture(scope="package")
def compiled_rules(browser, server, tmp_path_factory):
    """A file of what a phone has cached once it has drawn a match by itself."""
    path = tmp_path_factory.getbasetemp() / "compiled-rules.json"
    if not path.exists():  # A process may come back to these tests after others.
        table = Table(chromium.new_phone(browser, server.url), server.url)
        table.sit_down("Kari", "Ola")
        table.save_offline(1, 8, 4)
        path.write_text(json.dumps(cached_modules(table.page)))
        table.page.context.close()
    return path


@pytest.fixture
def open_phone(request, browser, server, compiled_rules):
    """Opens a phone of its own, and fails the test if a script on it crashes or is blocked.

    Unless it is on its first visit, it has compiled the rules before, which saves seconds.
    Only an `idle` one fetches them before anything is entered.
    """
    phones = []

    def open_phone(url=server.url, first_visit=False, idle=False, **options):
        page = chromium.new_phone(browser, url, **options)
        table = Table(page, url)
        phones.append((page.context, crashes := table.crashes))
        if not idle:
            page.context.add_init_script(NEVER_IDLE)
        if request.node.get_closest_marker("without_rules"):
            page.context.add_init_script(NO_RULES)
        elif not first_visit and options.get("java_script_enabled", True):
            fill_the_cache(page, compiled_rules)
        page.on("pageerror", lambda error: crashes.append(error.stack))
        page.on("console", lambda line: is_a_crash(line.text) and crashes.append(line.text))
        return table

    yield open_phone
    for context, _ in phones:
        context.close()
    assert not [crash for _, crashes in phones for crash in crashes]


@pytest.fixture
def table(open_phone):
    return open_phone()


@pytest.fixture(params=["plain", pytest.param("secure", marks=pytest.mark.slow)])
def origin(request, server):
    return (
        server.url.replace("127.0.0.1", chromium.PLAIN_HOST)
        if request.param == "plain"
        else server.url
    )


@pytest.fixture
def mine(table):
    table.sit_down("Kari", "Ola")
    return table


@pytest.fixture
def theirs(open_phone, mine):
    table = open_phone()
    table.page.goto(mine.page.url)
    return table
