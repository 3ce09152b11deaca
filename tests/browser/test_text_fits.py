"""Long and similar names and wide totals, on every page, at each width and size of text."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

import pytest

from scorepad.demo.deals import played_out
from scorepad.games.registry import GAMES, read_scoresheet
from scorepad.i18n.languages import LANGUAGES
from scorepad.matches.operations import matches
from scorepad.players.operations.roster import players_of
from tests.games.strategies import presets_of
from tests.support.matches import document, points
from tests.support.routes import addresses, furnished_group
from tests.support.site import app_for

MISFITS = Path(__file__).with_name("misfits.js").read_text("utf-8").rstrip(";\n")
NAMES = [
    *("Kristoffer", "Kristian", "Anna-Karin Lindqvist", "Anna-Karin Lindgren", "Ingrid"),
    *("Ingrid Marie", "Wilhelmina", "Christopher", "Christophe", "Maximiliam", "Åsa", "Bo"),
]
UNFOLD = """() => {
    for (const details of document.querySelectorAll("details")) {
        details.removeAttribute("name");
        details.open = true;
    }
    document.querySelector("[name=more]")?.toggleAttribute("checked", true);
}"""
# Every way of entering a deal at once, and one sheet of each kind.
SHOW_ALL = """() => {
    for (const question of document.querySelectorAll(".question")) question.style.display = "flex";
    for (const sheet of document.querySelectorAll(".question > dialog, .cell:first-child dialog")) {
        sheet.show();
        sheet.style.position = "fixed";
    }
}"""


def scoresheets(game, thorough):
    """The game in mid-match: at its small tables and its largest, and in each of its variants."""
    chance = Random(1)
    largest = max(table.sides for table in game.lineups)
    tables = [t for t in game.lineups if thorough or t.sides in (2, 4, 5, largest)]
    settings = [(table, game.preset_for(table.sides, table.team_size)) for table in tables]
    for preset in presets_of(game):
        is_covered = preset.scoring_class in {used.scoring_class for _, used in settings}
        if thorough or preset.is_a_game or not is_covered:
            fitting = [t for t in game.lineups if t.sides in preset.sides]
            largest = max(fitting, key=lambda table: table.sides)
            settings.append((largest if preset.is_a_game else fitting[-1], preset))
    for table, preset in settings:
        sides = [NAMES[side : table.seats : table.sides] for side in range(table.sides)]
        sheet = read_scoresheet(document(game=game.key, preset=preset.key, sides=sides))
        if sheet.scoring.scored_in_points and not preset.is_a_game:
            wide = points(*(-1250 - 111 * side for side in range(table.sides)))
            yield replace(sheet, deals=[wide])
        else:
            yield played_out(sheet, chance, 1)


@pytest.fixture(scope="module")
def pages(server, pytestconfig):
    app = app_for(server.environment)
    with app.app_context():
        group, ids = furnished_group()
        thorough = pytestconfig.getoption("thorough")
        sheets = [sheet for game in GAMES.values() for sheet in scoresheets(game, thorough)]
        under_way = [matches.start_match(group, sheet)[0] for sheet in sheets]
        crowded = next(sheet for sheet in sheets if len(sheet.sides) == 4 and sheet.deals)
        for day in (3, 4):
            ended, _ = matches.start_match(
                group, replace(crowded, ended="counted"), date(2025, 1, day)
            )
        player = next(each for each in players_of(group.id) if each.name == NAMES[2])
        ids |= {"match_id": ended.public_id, "player_id": player.id}
        screens = [f"/g/{group.edit_key}/matches/{each.public_id}" for each in under_way]
        kinds = [(sheet.game.key, sheet.preset.is_a_game) for sheet in sheets]
        by_game = dict(zip(kinds, screens, strict=True))
        return [
            *(
                rule.rule
                for rule in app.url_map.iter_rules()
                if "GET" in rule.methods and not rule.arguments and "/api/" not in rule.rule
            ),
            *addresses(app, "GET", group.edit_key, ids),
            *(f"/?game={game}" for game in GAMES),
            *screens,
            *(f"{url}/{page}" for url in by_game.values() for page in ("rules", "display")),
        ]


def misfits(page):
    page.evaluate(UNFOLD)
    page.evaluate(SHOW_ALL)
    found = {}
    for width in (390, 360, 320):
        page.set_viewport_size({"width": width, "height": 664})
        for text in ("100%", "200%"):
            found |= dict.fromkeys(page.evaluate(MISFITS, text), f"{width} px, {text}")
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_number_wraps_no_word_breaks_and_no_two_sides_look_alike(open_phone, pages, language):
    page, found = open_phone(locale=language).page, {}
    for url in pages:
        if page.request.head(url).headers["content-type"].startswith("text/html"):
            page.goto(url)
            found |= {what: f"{screen}: {url}" for what, screen in misfits(page).items()}
    assert not found, "\n".join(f"{what} at {where}" for what, where in found.items())
