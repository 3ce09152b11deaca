"""Plays in Chromium, and rewrites the README's pictures: `python -m tests.screenshots`."""

from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from scorepad.demo.group import add_demo_group
from tests.browser.table import Table
from tests.support import chromium
from tests.support.server import Server
from tests.support.site import app_for, environment_for

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "screenshots"
LAST_YEAR = datetime.now(UTC).year - 1


def start(table, demo):
    table.page.goto(f"/g/{demo}/matches/new?game=kasino")
    table.seat("Kari", "Ola")


def kasino(table, demo):
    start(table, demo)
    table.press("Start the match")
    table.enter_eight_four()
    table.save(8, 4)
    table.enter_eight_four()
    table.answer("Aces", "1–3")
    table.answer("♦10 Big", "Ola")
    expect(table.page.locator("#preview")).to_have_text("Kari +4 · Ola +8")


def win(table, demo):
    start(table, demo)
    table.press("Start the match")
    for points, totals in (((10, 1), (10, 1)), ((4, 9), (14, 10)), ((2, 12), (16, 22))):
        table.enter_points(*points)
        table.save(*totals)
    table.page.wait_for_timeout(2500)  # Until the flourish is over.


def tablet(table, demo):
    table.page.set_viewport_size({"width": 1024, "height": 768})
    kasino(table, demo)


def canasta(table, _demo):
    table.start("Anna", "Cia", "Bo", "Dan", game="canasta", table="2 teams of 2")
    table.enter_canasta()
    table.save(1485, 525)
    table.step("Natural", "Cia & Dan")
    table.type("Melded, Cia & Dan", "7×10+3×20+4")


def year(table, demo):
    table.page.set_viewport_size({"width": 390, "height": 594})
    table.page.goto(f"/g/{demo}/standings/history?year={LAST_YEAR}")


def review(table, demo):
    """The picture itself, as it is sent."""
    table.page.goto(f"/g/{demo}/review/send?year={LAST_YEAR}")
    expect(table.page.locator("#save-picture[href^=blob]")).to_be_visible()
    table.page.set_viewport_size({"width": 390, "height": 1000})
    return table.page.locator("#picture")


SCENES = {
    start: "light",
    kasino: "light",
    canasta: "dark",
    win: "light",
    tablet: "dark",
    year: "light",
    review: "light",
}


def main():
    with (
        TemporaryDirectory() as folder,
        Server(environment_for(folder)) as server,
        sync_playwright() as playwright,
    ):
        with app_for(server.environment).app_context():
            demo = add_demo_group(120).edit_key
        browser = chromium.launch(playwright)
        for scene, theme in SCENES.items():
            page = chromium.new_phone(
                browser, server.url, color_scheme=theme, device_scale_factor=1.5
            )
            shown = scene(Table(page), demo) or page
            page.wait_for_timeout(500)  # Until the last tap has faded.
            shown.screenshot(path=FOLDER / f"{scene.__name__}.png")


if __name__ == "__main__":
    main()
