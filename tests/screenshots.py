"""Plays in Chromium, and rewrites the README's pictures: `python -m tests.screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from scorepad.demo.group import add_demo_group
from tests.browser.table import Table
from tests.support import chromium
from tests.support.matches import NAMES
from tests.support.server import Server
from tests.support.site import app_for, environment_for

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "screenshots"


def kasino(table, _demo):
    table.start("Kari", "Ola", target=21)
    table.enter_eight_four()
    table.save(8, 4)
    table.enter_eight_four()
    table.answer("Aces", "1–3")
    table.answer("♦10 Big", "Ola")
    expect(table.page.locator("#preview")).to_have_text("Kari +4 · Ola +8")


def canasta(table, _demo):
    table.start("Anna", "Cia", "Bo", "Dan", game="canasta", table="2 teams of 2")
    table.enter_canasta()
    table.save(1485, 525)
    table.enter_canasta()
    table.step("Natural", "Cia & Dan")
    expect(table.page.locator("#preview")).to_contain_text("+1,025")


def thirty_one(table, _demo):
    table.start(*NAMES[:6], game="thirty_one", markers=3)
    for number, loser in enumerate(("Bo", "Ola", "Bo", "Cia", "Bo", "Ola"), 1):
        table.asks_for(number)
        table.answer("Who had the lowest hand?", loser)
        table.save()
    table.asks_for(7)
    table.answer("Who had the lowest hand?", "Åsa")
    expect(table.page.locator("#preview")).to_have_text("Åsa −1")


def standings(table, demo):
    table.page.goto(f"/g/{demo}/standings")


SCENES = {kasino: "light", canasta: "light", thirty_one: "dark", standings: "dark"}


def main():
    with (
        TemporaryDirectory() as folder,
        Server(environment_for(folder)) as server,
        sync_playwright() as playwright,
    ):
        with app_for(server.environment).app_context():
            demo = add_demo_group(60).edit_key
        browser = chromium.launch(playwright)
        for scene, theme in SCENES.items():
            page = chromium.new_phone(
                browser, server.url, color_scheme=theme, device_scale_factor=1.5
            )
            scene(Table(page), demo)
            page.screenshot(path=FOLDER / f"{scene.__name__}.png")


if __name__ == "__main__":
    main()
