"""A phone with no connection: how soon it has the totals, after a reload and after Save."""

import json
import os
import shutil
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from threading import Event, Thread
from urllib.parse import parse_qsl

import click
from playwright.sync_api import Browser, Page, sync_playwright

from benchmark.release import THIS_RELEASE, Release
from benchmark.site import DEAL_AS_TAPPED, Phone, Site, running_site

_SAVES = 6
_RELOADS = 5
_WAITING_DEALS = 2
_TURN = 0.002  # Seconds that a slowed process runs at a time.
_THINKING = 3_000  # Milliseconds between two saves.
_YATZY_BOXES = ("ones", "twos", "threes", "fours", "fives", "sixes", "pair", "two_pairs")
_SAVE_AND_WAIT = """(button) => new Promise((done, fail) => {
    const totals = () => [...document.querySelectorAll("#board .total")].map((t) => t.textContent);
    const [before, began] = [totals().join(), performance.now()];
    const look = () => {
        if (totals().join() === before) requestAnimationFrame(look);
        else done(performance.now() - began);
    };
    setTimeout(() => fail(new Error(`Save has left the totals at ${before}.`)), 60000);
    button.click();
    look();
})"""
# Records when the totals first show each value, and when the worker first answers a call.
_STOPWATCH = """{
    window.shownAt = {};
    const look = () => {
        const totals = [...document.querySelectorAll("#board .total")].map((t) => t.textContent);
        shownAt[totals] ??= performance.now();
        requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
    window.Worker = class extends Worker {
        constructor(address) {
            super(address);
            this.addEventListener("message", ({ data }) => {
                if (data.json) window.countedAt ??= performance.now();
            });
        }
    };
}"""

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


def _address(phone: Phone, match: str) -> str:
    return f"http://127.0.0.1:{phone.connection.port}{phone.home}matches/{match}"


@contextmanager
def _offline_phone(browser: Browser, address: str, enter: Entering) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 390, "height": 664}) as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(address)
        page.locator(enter(page)).first.click()  # Some releases fetch the rules only then.
        page.wait_for_selector("html.stands-in.supplied", state="attached")
        context.set_offline(True)
        yield page


def _save(page: Page, enter: Entering, thinking: int = 0) -> float:
    button = page.locator(enter(page)).first
    page.wait_for_timeout(thinking)
    seconds = float(button.evaluate(_SAVE_AND_WAIT)) / 1000
    page.wait_for_selector("#deal:not(.sending)")
    page.wait_for_timeout(thinking)
    return seconds


def _reload(page: Page) -> tuple[float, float]:
    """The seconds until the totals are as they were, and until the rules have counted anything."""
    totals = ",".join(page.locator("#board .total").all_text_contents())
    page.reload()
    page.wait_for_function("(totals) => shownAt[totals] && window.countedAt", arg=totals)
    shown, counted = page.evaluate("(totals) => [shownAt[totals], countedAt]", totals)
    page.wait_for_timeout(1_000)  # Let this page go idle before the next one is timed.
    return shown / 1000, counted / 1000


def report_reloads(browser: Browser, sites: dict[Release, Site]) -> None:
    """Time reloads. The releases take turns, since the machine's speed varies."""
    with ExitStack() as stack:
        pages = []
        for phone in map(Phone, sites.values()):
            address = _address(phone, phone.new_match(deals=10))
            page = stack.enter_context(_offline_phone(browser, address, _kasino_deal))
            page.add_init_script(_STOPWATCH)
            for _ in range(_WAITING_DEALS):
                _save(page, _kasino_deal, thinking=600)
            pages.append(page)
        rounds = [[_reload(page) for page in pages] for _ in range(_RELOADS)]
    for release, reloads in zip(sites, zip(*rounds, strict=True), strict=True):
        shown, counted = map(median, zip(*reloads, strict=True))
        click.echo(
            f"{release.folder}: after a reload, the totals include what waits in {shown:.2f} s, "
            f"and the rules can count in {counted:.2f} s."
        )


_MATCHES: dict[str, tuple[str, Callable[[Phone], str], Entering]] = {
    "short": ("Kasino, from deal 12", lambda phone: phone.new_match(deals=10), _kasino_deal),
    "long": ("Kasino, from deal 200", lambda phone: phone.new_match(deals=198), _kasino_deal),
    "yatzy": ("Yatzy for four, from round 9", _yatzy_match, _yatzy_turn),
}


def report_saves(browser: Browser, sites: dict[Release, Site], match: str, slowing: int) -> None:
    name, start, enter = _MATCHES[match]
    for release, site in sites.items():
        phone = Phone(site)
        address = _address(phone, start(phone))
        with _offline_phone(browser, address, enter) as page, slowed(browser, slowing):
            waits = [_save(page, enter, _THINKING) for _ in range(_SAVES)]
        click.echo(
            f"{release.folder}: {name}: a save takes {median(waits):.2f} s in the median, "
            f"and at most {max(waits):.2f} s."
        )


@click.command()
@click.option("--only", multiple=True, type=click.Choice(["reload", *_MATCHES]))
@click.option("--slowing", default=4, show_default=True, type=click.IntRange(1, 20))
@click.option(
    "--beside",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Measure another release too: a clone with its own .venv.",
)
def main(only: tuple[str, ...], slowing: int, beside: Path | None) -> None:
    """Measure scoring on the phone, in Chromium, against throwaway servers on loopback."""
    releases = [Release.in_clone(beside), THIS_RELEASE] if beside else [THIS_RELEASE]
    with ExitStack() as stack:
        sites = {each: stack.enter_context(running_site(10, release=each)) for each in releases}
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for part in only or ("reload", *_MATCHES):
            if part == "reload":
                report_reloads(browser, sites)
            else:
                report_saves(browser, sites, part, slowing)
            click.echo(f"The load average is {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
        phone = Phone(sites[THIS_RELEASE])
        runtime = phone.send(f"GET {phone.runtime}", 200)
    click.echo(f"The rules are {len(runtime) / 1000:.0f} kB as sent.")


if __name__ == "__main__":
    main()
