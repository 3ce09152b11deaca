"""A phone that has kept score once, and a server that can go out of its reach."""

import time
from pathlib import Path

from playwright.sync_api import expect

RULES_HAVE_STARTED = 60_000
HAS_ITS_SUPPLIES = "() => document.documentElement.classList.contains('supplied')"
QUEUED = """Object.entries(localStorage).filter(
    ([key, queued]) => key.startsWith("scorepad:deal:") && JSON.parse(queued).state !== "draft"
)"""
# The two honest answers to a question about a deal.
GIVE_WAY = "[data-give-way-to]"
ADD_MINE = "#save, .conflict button:has-text('Add mine')"


def wait_until(table, holds):
    """Polls `holds`. Use it where `wait_for_function` would take a promise for true."""
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline, "It never happened."
        table.page.wait_for_timeout(50)


def queued_and_drafts(table):
    return table.page.evaluate(
        "Object.keys(localStorage).filter((key) => key.startsWith('scorepad:deal:'))"
    )


def wait_for_the_rules(table):
    table.page.wait_for_selector("html.stands-in", state="attached", timeout=RULES_HAVE_STARTED)


def get_ready(table):
    """Waits until the phone has fetched what it needs offline, as it does after its first entry."""
    wait_for_the_rules(table)
    table.page.wait_for_function(HAS_ITS_SUPPLIES, timeout=RULES_HAVE_STARTED)


def press_everything(page):
    script = Path(__file__).with_name("press_everything.js").read_text("utf-8")
    return page.evaluate(script)


def wait_until_all_is_sent(table):
    table.page.wait_for_function(f"() => !{QUEUED}.length", timeout=30_000)
    expect(table.page.locator("#page:not([data-drawn]), #waiting[hidden]").first).to_be_attached()


def from_the_api(table, base, path):
    key = base.rstrip("/").rpartition("/")[2]
    return table.page.evaluate(
        """async ([path, key]) => {
            const reply = await fetch(path, { headers: { Authorization: `Bearer ${key}` } });
            return reply.json();
        }""",
        [f"/api/v1/{path}", key],
    )


def stored_matches(table, base):
    """The group's matches on the server: oldest first, each with its deals."""
    listed = from_the_api(table, base, "matches")["matches"]
    return [from_the_api(table, base, f"matches/{each['id']}") for each in reversed(listed)]
