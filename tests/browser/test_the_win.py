"""The win, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import overlap
from tests.support.matches import NAMES


@pytest.mark.parametrize("sides", [2, 6])
def test_the_winner_the_remark_and_rematch_are_seen_without_scrolling(table, sides):
    table.sit_down(*NAMES[:sides], game="pad", target=100)
    totals = [100, 99, *[0] * (sides - 2)]
    for name, total in zip(NAMES, totals, strict=False):
        table.type(f"Points, {name}", total)
    table.save(*totals)
    rematch = table.page.get_by_role("button", name="Rematch", exact=True)
    for part in (table.page.locator(".winners .face"), table.page.locator(".remark"), rematch):
        expect(part).to_be_in_viewport(ratio=1)
    expect(rematch).to_have_accessible_description("Ola deals")


def test_the_winners_tag_leaves_their_face_free_among_four_on_a_narrow_phone(open_phone):
    table = open_phone(viewport={"width": 320, "height": 568})
    table.sit_down(*NAMES[:4], game="pad", target=10)
    for name, total in zip(NAMES, (12, 3, 4, 5), strict=False):
        table.type(f"Points, {name}", total)
    table.save(12, 3, 4, 5)
    card = table.page.locator("#board .ahead")
    assert not overlap(card.get_by_text("winner"), card.locator(".face"))


def test_the_flourish_is_left_out_for_those_who_want_less_motion(table):
    table.sit_down("Kari", "Ola")
    table.enter_points(16, 4)
    table.save(16, 4)
    animated = """[...document.querySelectorAll("main *")]
        .filter((each) => getComputedStyle(each).animationName !== "none")
        .map((each) => each.matches(".winners .pip"))"""
    table.page.emulate_media(reduced_motion="no-preference")
    assert set(table.page.evaluate(animated)) == {True}
    table.page.emulate_media(reduced_motion="reduce")
    assert table.page.evaluate(animated) == []
