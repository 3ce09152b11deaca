"""A slow phone with no connection: how long from Save until it shows the new totals."""

import json
import os
import shutil
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from threading import Event, Thread
from urllib.parse import parse_qsl

import click
from playwright.sync_api import Browser, Page, sync_playwright

from benchmark.site import DEAL_AS_TAPPED, Phone, Site, running_site

_SAVES = 8
_TURN = 0.002  # Seconds that a slowed process runs at a time.
_THINKING = 3_000  # Milliseconds between two saves.
_YATZY_BOXES = ("ones", "twos", "threes", "fours", "fives", "sixes", "pair", "two_pairs")
_SAVE_AND_WAIT = """(button) => new Promise((done) => {
    const totals = () => [...document.querySelectorAll("#board .total")].map((t) => t.textContent);
    const [before, began] = [totals().join(), performance.now()];
    const look = () => {
        if (totals().join() === before) requestAnimationFrame(look);
        else done(performance.now() - began);
    };
    button.click();
    look();
})"""

Entering = Callable[[Page], str]  # Fills in a deal, and gives the selector of what saves it.


@contextmanager
def slowed(browser: Browser, times: int) -> Iterator[None]:
    """Pauses the pages' processes, since Chromium's own throttling leaves workers at full speed."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [each["id"] for each in processes if each["type"] == "renderer"]
    over = Event()

    def take_turns() -> None:
        while not over.is_set():
            for sign, seconds in ((signal.SIGSTOP, _TURN * (times - 1)), (signal.SIGCONT, _TURN)):
                for renderer in renderers:
                    os.kill(renderer, sign)
                time.sleep(seconds)

    pausing = Thread(target=take_turns)
    pausing.start()
    try:
        yield
    finally:
        over.set()
        pausing.join()


def _kasino_deal(page: Page) -> str:
    for name, value in parse_qsl(DEAL_AS_TAPPED):
        if not name.startswith("sweeps"):
            page.locator(f'#deal [name={name}][value="{value}"]').check()
    return "#save"


def _yatzy_turn(page: Page) -> str:
    page.locator("#deal .box.due input").check()
    return "#deal .possible button:visible"


def _yatzy_match(phone: Phone) -> str:
    deals = [{"tallies": [{"box": box, "score": 0}] * 4} for box in _YATZY_BOXES]
    match = {"game": "yatzy", "rules": {"forced": True}, "deals": deals}
    body = json.dumps(match | {"sides": [["Kari"], ["Ola"], ["Emil"], ["Liv"]]}).encode()
    return str(json.loads(phone.send("POST /api/v1/matches", 201, body, phone.authorised))["id"])


def _waits(browser: Browser, address: str, enter: Entering, slowing: int) -> Iterator[float]:
    with browser.new_context(viewport={"width": 390, "height": 664}) as context:
        page = context.new_page()
        page.goto(address)
        page.locator(enter(page)).first.click()  # A phone fetches the rules once it has kept score.
        page.wait_for_selector("html.stands-in.supplied", state="attached", timeout=60_000)
        context.set_offline(True)
        with slowed(browser, slowing):
            for _ in range(_SAVES):
                button = page.locator(enter(page)).first
                page.wait_for_timeout(_THINKING)
                yield button.evaluate(_SAVE_AND_WAIT) / 1000
                page.wait_for_selector("#deal:not(.sending)")
                page.wait_for_timeout(_THINKING)


def report_phone(site: Site, slowing: int) -> None:
    phone = Phone(site)
    matches: dict[str, tuple[str, Entering]] = {
        "Kasino, from deal 12": (phone.new_match(deals=10), _kasino_deal),
        "Kasino, from deal 200": (phone.new_match(deals=198), _kasino_deal),
        "Yatzy for four, from round 9": (_yatzy_match(phone), _yatzy_turn),
    }
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, (match, enter) in matches.items():
            address = f"http://127.0.0.1:{site.port}{phone.home}matches/{match}"
            waits = list(_waits(browser, address, enter, slowing))
            click.echo(f"{name}: {median(waits):.2f} s in the median, at most {max(waits):.2f} s")
    runtime = Phone(site).send(f"GET {phone.runtime}", 200)
    click.echo(f"The rules are {len(runtime) / 1000:.0f} kB as sent.")


@click.command()
@click.option("--slowing", default=4, show_default=True, type=click.IntRange(1, 20))
def main(slowing: int) -> None:
    """Measure scoring on the phone, in Chromium, against a throwaway server on loopback."""
    with running_site(matches=10) as site:
        report_phone(site, slowing)


if __name__ == "__main__":
    main()
