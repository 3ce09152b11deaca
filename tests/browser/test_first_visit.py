"""What a phone fetches to show a match."""

import pytest

from tests.browser.cabin import get_ready

LIVE = ("/version", "/events")
# Browsers differ in which of these they fetch, so the test fetches them all.
FETCH_ICONS_AND_MANIFEST = """() => Promise.all(
    [...document.querySelectorAll("link[rel*=icon], link[rel=manifest]")].map(
        async (link) => (await fetch(link.href, { cache: "reload" })).blob()
    )
)"""


@pytest.mark.smoke
def test_a_first_visit_is_at_most_50_kb_and_later_pages_are_only_html(open_phone, origin):
    scorer, visitor = (
        open_phone(origin),
        open_phone(origin, idle=True, service_workers="block"),
    )
    scorer.start("Kari", "Ola")
    scorer.enter_eight_four()
    scorer.save(8, 4)
    requests = []
    visitor.page.on("request", lambda request: requests.append(request))
    with visitor.page.expect_request("**/offline/start.js") as getting_ready:
        visitor.page.goto(scorer.page.url)
    until_usable = requests[: requests.index(getting_ready.value)]
    get_ready(visitor)
    requests.clear()
    visitor.page.evaluate(FETCH_ICONS_AND_MANIFEST)
    sizes = {}
    for request in [each for each in until_usable + requests if not each.url.endswith(LIVE)]:
        size = request.sizes()
        sizes.setdefault(request.url, size["responseHeadersSize"] + size["responseBodySize"])
    print(f"A first visit: {sum(sizes.values())} bytes in {len(sizes)} files")
    assert {"icon.svg", "main.js", "keypad.js"} <= {url.rpartition("/")[2] for url in sizes}
    assert sum(sizes.values()) <= 50_000

    visitor.press("Menu")
    files = visitor.page.evaluate(
        "performance.getEntriesByType('resource').map((file) => file.transferSize)"
    )
    assert files
    assert not any(files)
