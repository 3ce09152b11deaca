"""A game's rules sheet, read before any match exists."""

import pytest

from scorepad.games.registry import GAMES
from tests.support.matches import document


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_variant_can_be_read_with_no_group(phone, game):
    for preset in game.variants:
        page = phone.open(f"/rules/sheet/{game.key}?variant={preset.key}")
        assert len(page.html.select(".worked > section")) in preset.sides
        assert page.texts(".lesson li")


def test_an_unknown_game_has_no_sheet(phone):
    assert phone.open("/rules/sheet/snap").status == 404


def test_a_sheet_opens_on_the_variant_of_the_readers_language(phone):
    page = phone.open("/rules/sheet/kasino", headers={"Accept-Language": "sv"})
    assert "sistan" in page.text


def test_a_sheet_leads_to_other_variants_and_to_a_match_under_them(phone):
    american = phone.open("/rules/sheet/kasino").follow("American")
    assert american.texts("h1") == ["Kasino · American"]
    assert "American · Deal 1 · to 21" in american.follow("New match").press("Start").text


def test_a_group_reads_its_default_rules_or_else_the_variant_that_it_plays(phone, api):
    api.start(document(preset="finnish"))
    sheet = phone.open(f"/g/{api.key}/rules/sheet/kasino")
    assert sheet.texts("h1") == ["Kasino · Finnish"]
    form = phone.open(f"/g/{api.key}/rules/new/kasino/swedish")
    form.press("Save", {"name": "Hytta", "target": "30"})
    assert sheet.reload().texts("h1") == ["Kasino · Hytta"]
    assert "someone reaches 30" in sheet.reload().text
