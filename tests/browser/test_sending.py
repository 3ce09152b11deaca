import struct

import pytest
from playwright.sync_api import expect

from scorepad.groups.operations import create_group
from tests.support import chromium
from tests.support.matches import points
from tests.support.season import play
from tests.support.site import app_for

# A headless browser has no share sheet, so this records what one would be given.
SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async ({ text, files = [] }) => {
        window.shared = [text, ...files.map((file) => `${file.name} ${file.type}`)];
    };
"""
# Records each text that is drawn on a canvas, and whether all of it is inside.
WRITTEN = """
    window.written = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
        const width = Math.min(room, this.measureText(text).width);
        const left = x - width * { left: 0, center: 0.5, right: 1 }[this.textAlign];
        const isInside = [left, left + width]
            .map((x) => this.getTransform().transformPoint({ x, y }))
            .every(({ x, y }) => x > 0 && x < this.canvas.width && y > 0 && y < this.canvas.height);
        written.push([text, isInside]);
        fillText.call(this, text, x, y, room);
    };
"""


@pytest.fixture(scope="module")
def path(server):
    with app_for(server.environment).app_context():
        group = create_group("Hytta")
        match = play(group, "2025-04-18", "Kari Ola", final_totals=[16, 3])
        return f"/g/{group.edit_key}/matches/{match.public_id}/send"


def test_over_plain_http_the_text_is_copied_and_the_picture_saved(open_phone, server, path):
    table = open_phone(server.url.replace("127.0.0.1", chromium.PLAIN_HOST))
    page = table.page
    page.goto(path)
    expect(page.locator("#save-picture")).to_have_attribute("download", "Kasino.png")
    assert not page.get_by_role("button", name="Send").count()
    table.press("Copy the text")
    text = page.input_value("#text")
    page.fill("#text", "")
    page.keyboard.press("ControlOrMeta+V")
    expect(page.locator("#text")).to_have_value(text)
    with page.expect_download() as download:
        page.click("#save-picture")
    picture = download.value.path().read_bytes()
    assert struct.unpack_from(">3s12xI", picture, 1) == (b"PNG", 1080)


def test_a_review_of_a_crowd_with_long_names_stays_within_its_picture(table, server):
    with app_for(server.environment).app_context():
        group = create_group("Sällskapet Kortoxarna i Östra Södermalm")
        for number in range(20):
            sides = (
                f"Annabellakristinamargaretaelisabeth{number % 19} Gyllenhammar-Lindqvist{number}"
            )
            play(group, f"2025-04-{number + 1:02}", sides, points(1, 9), points(15, number % 5))
        table.page.add_init_script(WRITTEN)
        table.page.goto(f"/g/{group.view_key}/review/send")
    expect(table.page.locator("#save-picture[href^=blob]")).to_be_visible()
    written = table.page.evaluate("written")
    assert {"2025 in review", "16–13", "8 behind"} <= {text for text, _ in written}
    assert [text for text, is_inside in written if not is_inside] == []
    assert table.page.evaluate("picture.height / picture.width") < 2.2


def test_a_share_sheet_gets_the_text_or_the_picture(table, path):
    table.page.add_init_script(SHARE_SHEET)
    table.page.goto(path)
    table.press("Send the picture")
    assert table.page.evaluate("shared") == [None, "Kasino.png image/png"]
    table.press("Send the text")
    assert table.page.evaluate("shared") == [table.page.input_value("#text")]


def test_an_iphones_home_screen_app_saves_the_picture_through_the_share_sheet(table, path):
    table.page.add_init_script(f"{SHARE_SHEET}; navigator.standalone = true;")
    table.page.goto(path)
    expect(table.page.locator("#share-picture")).to_be_visible()
    table.page.click("#save-picture")
    assert table.page.evaluate("shared") == [None, "Kasino.png image/png"]
