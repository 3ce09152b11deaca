import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.table import Table
from tests.support import chromium
from tests.support.server import Server
from tests.support.site import environment_for

expect.set_options(timeout=10_000)

# Starting the rules takes seconds of CPU. Most tests show a phone on which they can't start.
NO_RULES = """window.Worker = class {
    constructor() { setTimeout(() => this.onerror({})); }
    terminate() {}
};"""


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


@pytest.fixture
def open_phone(browser, server):
    """Opens a phone of its own, and fails the test if a script on it crashes or is blocked."""
    phones, crashes = [], []

    def open_phone(url=server.url, with_rules=False, **options):
        page = chromium.new_phone(browser, url, **options)
        if not with_rules:
            page.context.add_init_script(NO_RULES)
        page.on("pageerror", crashes.append)
        page.on("console", lambda line: is_a_crash(line.text) and crashes.append(line.text))
        phones.append(page)
        return Table(page, url)

    yield open_phone
    for page in phones:
        page.context.close()
    assert not crashes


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
