"""Taps in and around the sheets, buttons that stay put, and downloads on a home screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import DOUBLE_TAP_SECONDS
from tests.support.matches import NAMES

# Both at once, since a busy machine could take too long between two real taps.
DOUBLE_TAP = """(target) => {
    const box = target.getBoundingClientRect();
    const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
    const tap = { clientX, clientY, detail: 1, bubbles: true, cancelable: true };
    return [1, 2].map(() => {
        const hit = document.elementFromPoint(clientX, clientY);
        let arrived = false;
        hit.addEventListener("click", () => { arrived = true; }, { once: true });
        hit.dispatchEvent(new MouseEvent("click", tap));
        return arrived;
    });
}"""
# It lasts too briefly to be caught by looking.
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
    table.page.wait_for_timeout(DOUBLE_TAP_SECONDS * 1000)
    return table.page.locator("dialog[open]")


def test_the_second_half_of_a_double_tap_reaches_nothing(table):
    table.sit_down("Kari", "Ola", game="canasta")
    assert table.page.locator(".opener").first.evaluate(DOUBLE_TAP) == [True, False]
    table.page.wait_for_timeout(DOUBLE_TAP_SECONDS * 1000)
    assert table.page.locator("dialog[open] .primary").evaluate(DOUBLE_TAP) == [True, False]

    table.sit_down("Kari", "Ola", game="thirty_one")
    table.choose("Enter hands")
    sheet = opened(table, "Cards, Kari")
    table.press("A♠")
    table.press("K♥")
    assert sheet.get_by_role("button", name="Q♦").evaluate(DOUBLE_TAP) == [True, False]
    expect(table.box("Hands, Kari")).to_have_value("A♠ K♥ Q♦")


def test_a_tap_on_the_dimmed_area_only_closes_the_sheet(table):
    table.sit_down("Kari", "Ola", game="canasta")
    url, menu = table.page.url, table.page.get_by_role("link", name="Menu").bounding_box()
    sheet = opened(table, "Count: Melded, Kari")
    table.page.touchscreen.tap(menu["x"] + 20, menu["y"] + 20)
    expect(sheet).to_have_count(0)
    table.type("Melded, Kari", 5)
    assert table.page.url == url


def test_counted_cards_add_to_a_typed_sum(table):
    table.sit_down("Kari", "Ola", game="canasta")
    table.type("Melded, Kari", 150)
    opened(table, "Count: Melded, Kari")
    table.press("4 to 7, black threes: +1")
    expect(table.page.locator("dialog[open] .sum")).to_have_text("155")
    table.press("Done")
    table.page.reload()
    for box in ("Melded, Ola", "In hand, Kari", "In hand, Ola"):
        table.type(box, 0)
    table.answer("Went out", "Nobody")
    table.save(155, 0)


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


def test_a_double_tap_on_clear_undoes_nothing(mine, theirs):
    theirs.answer("♦10 Big", "Kari")
    mine.enter_points(8, 4)
    mine.save(8, 4)
    theirs.shows("in the meantime")
    expect(theirs.page.locator(".just-changed")).to_have_count(0)
    assert theirs.page.locator("#overtaken button").evaluate(DOUBLE_TAP) == [True, False]


def test_undo_takes_no_tap_just_as_the_page_opens(mine):
    mine.page.add_init_script(DEAFENED)
    mine.page.reload()
    assert mine.page.evaluate("[...deafened]") == ["last-deal"]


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
