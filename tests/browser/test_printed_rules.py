"""Every game's rules sheet on paper."""

import re

import pytest
from playwright.sync_api import expect

from scorepad.games.registry import GAMES, read_scoresheet
from scorepad.groups.operations import create_group
from scorepad.matches.operations import matches
from tests.support.matches import NAMES, document
from tests.support.site import app_for

INKS = """() => [...new Set(
    [...document.querySelectorAll("main :is(h1, h2, p, li, dt, dd, th, td, b, small, .name)")]
        .map((element) => getComputedStyle(element).color)
)]"""


def sheet_address(server, game, preset, sides):
    """With every switch on, which makes the longest sheet, and two lines of free text."""
    rules = {rule.key: True for rule in preset.scoring_class.RULES if rule.kind == "switch"}
    rules["how_we_play"] = "Förloraren kokar kaffe.\nInget prat vid bordet."
    seated = [[f"{name} Lindqvist-Åkerström"] for name in NAMES[:sides]]
    sheet = read_scoresheet(document(game=game.key, preset=preset.key, sides=seated, rules=rules))
    with app_for(server.environment).app_context():
        group = create_group("Stugan")
        match, _ = matches.start_match(group, sheet)
        return f"/g/{group.edit_key}/matches/{match.public_id}/rules"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_rules_sheet_prints_in_black_on_at_most_two_pages(request, open_phone, server, game):
    page = open_phone(locale="sv", color_scheme="dark").page
    page.emulate_media(media="print")
    of_each_kind = {preset.scoring_class: preset for preset in reversed(game.presets)}.values()
    for preset in game.variants if request.config.getoption("thorough") else of_each_kind:
        page.goto(sheet_address(server, game, preset, preset.sides[-1]))
        expect(page.get_by_text("Regler · Stugan")).to_be_visible()
        assert page.evaluate(INKS) == ["rgb(0, 0, 0)"]
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) in (1, 2), preset.key


def test_the_print_button_opens_the_browsers_dialog(open_phone, server):
    page, game = open_phone().page, next(iter(GAMES.values()))
    page.goto(sheet_address(server, game, game.presets[0], 2))
    page.evaluate("() => { window.print = () => { document.title = 'printed'; }; }")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("printed")
