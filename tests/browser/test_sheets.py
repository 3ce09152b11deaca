"""Taps in and around the sheets, buttons that stay put, and downloads on a home screen."""

import pytest
from playwright.sync_api import expect

from tests.support.matches import NAMES

# Records the parts that ignore taps, which lasts too briefly for a test to poll for.
DEAFENED = """window.deafened = new Set();
new MutationObserver(() => {
    for (const part of document.querySelectorAll(".just-changed")) deafened.add(part.id);
}).observe(document, { attributes: true, subtree: true });"""
HOME_SCREEN = """navigator.standalone = true;
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
    if (!window.refusedOnce) {
        window.refusedOnce = true;
        throw new DOMException("The tap was too long ago.", "NotAllowedError");
    }
    document.title = `${file.name.split(" ").at(-1)} ${file.type}`;
};"""


def opened(table, name):
    table.press(name)
    return table.page.locator("dialog[open]")


def test_a_tap_on_the_dimmed_area_only_closes_the_sheet(table):
    table.sit_down("Kari", "Ola", game="thirty_one")
    table.choose("Enter hands")
    url, menu = table.page.url, table.page.get_by_role("link", name="Menu").bounding_box()
    sheet = opened(table, "Cards, Kari")
    table.page.touchscreen.tap(menu["x"] + 20, menu["y"] + 20)
    expect(sheet).to_have_count(0)
    table.type("Hands, Kari", 5)
    assert table.page.url == url


@pytest.mark.parametrize("players", [3, 4, 6])
def test_no_button_moves_when_a_side_goes_out_or_takes_the_lead(open_phone, players):
    table = open_phone(viewport={"width": 320, "height": 664})
    table.sit_down(*NAMES[:players], game="thirty_one", markers=1)
    last = table.page.locator(f"[name=lowest-{players - 1}]")
    before = last.bounding_box()
    table.answer("Who had the lowest hand?", "Kari")
    table.save(0, *[1] * (players - 1))
    expect(table.page.locator("#ask-lowest .absent")).to_have_text("Kari")
    assert last.bounding_box() == pytest.approx(before, abs=0.5)


def test_the_cards_keep_their_height_as_totals_and_tags_change(open_phone):
    table = open_phone(viewport={"width": 320, "height": 664})
    table.sit_down(*NAMES[:4], game="pad", target=5000)
    before = table.page.locator("#board").bounding_box()
    for name, points in zip(NAMES, (1250, -1800, 0, 7), strict=False):
        table.type(f"Points, {name}", points)
    table.save(1250, -1800, 0, 7)
    assert table.page.locator("#board").bounding_box() == pytest.approx(before, abs=0.5)


def test_an_app_on_the_home_screen_shares_a_download(table):
    table.sit_down("Kari", "Ola")
    table.page.add_init_script(HOME_SCREEN)
    table.page.goto(table.page.url.partition("/matches")[0] + "/data")
    results = table.page.get_by_role("link", name="Results", exact=True)
    results.tap()
    table.shows("Tap again to save it")
    results.tap()
    expect(table.page).to_have_title("results.csv text/csv")
    table.page.context.set_offline(True)
    results.tap()
    table.shows("The file couldn’t be fetched")


def test_the_form_takes_no_tap_just_as_another_phone_changes_its_questions(table, open_phone):
    table.sit_down(*NAMES[:4], game="chicago")
    other = open_phone()
    other.page.add_init_script(DEAFENED)
    other.page.goto(table.page.url)
    table.answer("First hand", NAMES[0])
    table.press("Two pairs")
    other.shows_totals(2, 0, 0, 0)
    assert "deal" in other.page.evaluate("[...deafened]")


def test_the_form_goes_on_taking_taps_when_another_phone_leaves_its_questions(mine, theirs):
    theirs.page.evaluate(DEAFENED)
    mine.enter_points(8, 4)
    mine.save(8, 4)
    theirs.shows_totals(8, 4)
    assert {"deal", "last-deal"} & set(theirs.page.evaluate("[...deafened]")) == {"last-deal"}
