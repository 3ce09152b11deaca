"""The deal form on the narrowest phones."""

from collections import Counter

import pytest
from playwright.sync_api import expect

NAMES = ("Kari", "Ola", "Åsa", "Per", "Bo", "Dag")


def phone(open_phone, width):
    return open_phone(viewport={"width": width, "height": 568})


@pytest.mark.parametrize("width", [320, 360])
def test_the_card_picker_and_the_widest_hand_show_whole(open_phone, width):
    table = phone(open_phone, width)
    table.sit_down(*NAMES[:4], game="thirty_one")
    table.choose("Enter hands")
    table.press("Cards, Kari")
    picker = table.page.locator(".card-picker")
    assert picker.evaluate("(it) => it.scrollHeight <= it.clientHeight")
    assert table.small_targets() == []
    for card in ("10♣", "10♦", "10♥"):
        table.press(card)
    expect(table.box("Hands, Kari")).to_have_value("10♣ 10♦ 10♥")
    assert table.box("Hands, Kari").evaluate("(it) => it.scrollWidth <= it.clientWidth")


@pytest.mark.parametrize("players", [5, 6])
def test_nobody_sits_alone_on_a_row_of_bids_or_totals(table, players):
    table.sit_down(*NAMES[:players], game="plump")
    for width in (320, 360, 390, 430):
        table.page.set_viewport_size({"width": width, "height": 664})
        for places in (table.question("Bids").locator(".cell"), table.page.locator("#board li")):
            rows = Counter(places.evaluate_all("(places) => places.map((it) => it.offsetTop)"))
            assert min(rows.values()) > 1, width


def test_a_deal_that_has_waited_leaves_no_gap_above_the_form(mine):
    mine.save_offline(1, 8, 4)
    mine.page.context.set_offline(False)
    mine.shows_totals(8, 4)
    expect(mine.page.locator("#waiting")).to_be_hidden()
    expect(mine.page.locator("#entry")).to_have_css("margin-top", "0px")
