"""Every page: for screen readers, keyboards, large text and narrow phones."""

from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scorepad.demo.deals import played_out
from scorepad.demo.group import add_demo_group
from scorepad.games.registry import GAMES, read_scoresheet
from scorepad.house_rules.operations import rule_sets
from scorepad.matches.operations import matches
from scorepad.matches.operations.history import Selection, newest_matches
from scorepad.players.operations.roster import players_of
from scorepad.seasons.operations import add_season
from tests.browser.cabin import get_ready, press_everything
from tests.games.strategies import SAMPLE
from tests.support.chromium import PLAIN_HOST
from tests.support.matches import NAMES, document
from tests.support.routes import addresses
from tests.support.season import play
from tests.support.site import app_for

LONG_NAME = "Annabellakristinamargaretaelisabethsofia"
NOT_PAGES = ("version", "events", "kit", "as-action", ".webmanifest", ".csv", ".json")
COLOUR_VIOLATIONS = """async () => {
    for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
    const runOnly = ["color-contrast", "link-in-text-block"];
    return (await axe.run({ runOnly, resultTypes: ["violations"] })).violations;
}"""


def with_every_kind_of_row():
    """One game that has the rows of several, after a deal."""
    rows = (row for _, preset in SAMPLE for row in preset.rules["rows"])
    kinds = {(row["kind"], row.get("held_by")): row for row in rows}
    own = [row | {"key": f"row_{n}", "name": f"Row {n}"} for n, row in enumerate(kinds.values())]
    sides = [[name] for name in (LONG_NAME, *NAMES[:4])]
    sheet = read_scoresheet(document(game="pad", rules={"rows": own}, sides=sides))
    return played_out(sheet, Random(1), most_deals=1)


@pytest.fixture(scope="module")
def pages(server):
    """Every page of a group with a history, and each game at its largest table."""
    app = app_for(server.environment)
    with app.app_context():
        group = add_demo_group(len(GAMES) + 1)
        latest, *finished = newest_matches(Selection(group.id), 7)
        crowded = []
        for game in GAMES.values():
            table = max(game.lineups, key=lambda table: table.sides)
            sides = [[name] for name in (LONG_NAME, *NAMES)[: table.sides]]
            sheet = read_scoresheet(document(game=game.key, preset=table.preset, sides=sides))
            crowded.append(matches.start_match(group, sheet)[0])
        crowded.append(matches.start_match(group, with_every_kind_of_row())[0])
        crowded.append(play(group, "2025-01-01", f"{LONG_NAME} Kari", final_totals=[16, 0]))
        ids = {"match_id": latest.public_id, "number": 1, "game": "kasino", "preset": "finnish"}
        ids |= {"player_id": players_of(group.id)[-1].id, "rule_set_id": rule_sets(group.id)[0].id}
        ids |= {"other_id": crowded[-1].seats[1].player_id}
        season, _ = add_season(group, {"name": "Ever", "rank_by": "placings", "best_days": 2})
        ids |= {"season_id": season.id, "day": finished[0].played_on}
        routes = addresses(app, "GET", group.edit_key, ids | {"table": "results"})
        screens = [f"/g/{group.edit_key}/matches/{each.public_id}" for each in finished + crowded]
    return [
        "/",
        *(url for url in routes if not url.partition("?")[0].endswith(NOT_PAGES)),
        *screens,
        f"{screens[-2]}/rules",
        "/?game=pad",
        "/restore",
        "/?fresh=1",
        "/open",
        "/new-group",
        "/gone",
    ]


def unfolded(table, url):
    table.page.goto(url)
    # The shell is only what stands there, dimmed, until the phone has drawn the page.
    expect(table.page.locator("#page:is([data-shell], [aria-busy])")).to_have_count(0)
    table.page.evaluate(
        """for (const details of document.querySelectorAll("details")) {
            details.removeAttribute("name");
            details.open = true;
        }
        document.querySelector("[name=more]")?.toggleAttribute("checked", true);"""
    )


def violations(table):
    """Accessibility violations in the light theme, and those of colour in the dark one too."""
    page, rules = table.page, {"target-size": {"enabled": True}}
    # The save button floats over whatever is scrolled beneath it, which is no fault of that.
    page.evaluate("document.querySelector('.sticky')?.classList.remove('sticky')")
    found = Axe().run(page, options={"resultTypes": ["violations"], "rules": rules}).response
    page.emulate_media(color_scheme="dark")
    in_the_dark = page.evaluate(COLOUR_VIOLATIONS)
    page.emulate_media(color_scheme="light")
    return [(each["id"], each["nodes"][0]["html"]) for each in found["violations"] + in_the_dark]


def test_no_page_has_an_axe_violation(table, pages):
    found = {}
    for url in pages:
        unfolded(table, url)
        found[url] = violations(table)
    assert {url: faults for url, faults in found.items() if faults} == {}


@pytest.mark.without_rules
def test_errors_waiting_deals_and_conflicts_have_no_axe_violation(open_phone):
    table, other = open_phone(), open_phone()
    table.sit_down("Kari", "Ola", game="pad")
    other.page.goto(table.page.url)
    table.choose("Sits out, Ola")
    table.choose("Points, Kari: minus")
    table.save()
    table.shows("Fill in every box")
    assert violations(table) == []
    table.page.context.set_offline(True)
    table.type("Points, Kari", 1)
    table.save()
    table.shows("waits on this phone")
    other.type("Points, Kari", 2)
    other.type("Points, Ola", 2)
    other.save(2, 2)
    table.page.context.set_offline(False)
    table.shows("Replace it with mine")
    assert violations(table) == []


def test_no_screen_that_the_phone_draws_by_itself_has_an_axe_violation(open_phone):
    table, found = open_phone(), {}

    def look(state, words):
        table.shows(words)
        expect(table.page.locator("#page")).to_have_attribute("data-drawn", "phone")
        found[state] = violations(table)

    table.sit_down("Kari", "Ola")
    table.enter_points(8, 4)
    get_ready(table)
    table.page.context.set_offline(True)
    table.save(8, 4)
    look("an unsent deal", "not sent yet")
    table.press("Undo deal 1")
    look("an undone deal", "Deal 1 is undone")
    table.enter_points(16, 0)
    table.save(16, 0)
    look("an unsent win", "Kari wins!")
    table.press("Rematch")
    look("an unsent rematch", "Save deal 1")
    table.press("Menu")
    look("the menu", "Back to the match")
    table.press("Back to the match")
    table.asks_for(1)
    table.tap(table.page.locator("#bar .back"))
    look("the phone’s matches", "New match")
    table.press("New match")
    look("the set-up", "Start the match")
    assert {state: faults for state, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("width", "text", "locale"),
    [(320, "100%", "sv-SE"), (390, "200%", "nb-NO")],
)
def test_no_page_scrolls_sideways_or_has_a_small_target(open_phone, pages, width, text, locale):
    table, found = open_phone(viewport={"width": width, "height": 664}, locale=locale), {}
    for url in pages:
        unfolded(table, url)
        table.page.evaluate("(size) => document.documentElement.style.fontSize = size", text)
        found[url] = ["sideways"] * table.scrolls_sideways() + table.small_targets()[:1]
    assert {url: faults for url, faults in found.items() if faults} == {}


def test_a_deal_is_entered_by_keyboard_and_its_totals_are_announced(table):
    def tab_to(selector):
        for _ in range(30):
            table.page.keyboard.press("Tab")
            if table.page.locator(f"{selector}:focus").count():
                return
        raise AssertionError(f"The keyboard never reaches {selector}")

    table.sit_down("Kari", "Ola")
    for name in (
        "aces",
        "big_casino",
        "little_casino",
        "most_spades",
        "most_cards",
        "last_capture",
    ):
        tab_to(f"[name={name}]")
        table.page.keyboard.press("Space")
    for button in ("[data-step='1']", "#save"):
        tab_to(button)
        table.page.keyboard.press("Enter")
    expect(table.page.locator("#announcer")).to_have_text("Kari 11, Ola 0.")
    expect(table.page.locator("#save")).to_be_focused()


@pytest.mark.without_rules
def test_over_plain_http_no_link_or_button_leaves_a_page_whose_server_has_gone(
    open_phone, server, pages
):
    page = open_phone(server.url.replace("127.0.0.1", PLAIN_HOST)).page
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    for url in pages:
        page.goto(url)
        network.send("Network.setBlockedURLs", {"urls": ["*"]})
        found = press_everything(page)
        assert found["pressed"] >= 3, url
        assert found["left"] == [], url
        page.evaluate("localStorage.clear()")  # Nothing that was pressed is to be sent.
        network.send("Network.setBlockedURLs", {"urls": []})
