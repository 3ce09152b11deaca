"""Matches in WebKit and in Firefox. They run with --other-browsers."""

import pytest

from scorepad.games.registry import GAMES
from tests.browser.test_text_fits import MISFITS
from tests.other_browsers.player import Player
from tests.support.other_browsers import BROWSERS, desktop
from tests.support.server import Server
from tests.support.site import environment_for

CACHED_MODULES = """new Promise((resolve) => {
    window.indexedDB.open("scorepad-rules").onsuccess = ({ target: { result: database } }) => {
        const counting = database.transaction("modules").objectStore("modules").count();
        counting.onsuccess = () => resolve(counting.result);
        database.close();
    };
})"""

FORGET_THE_RULES = """caches.keys().then((names) => Promise.all(names.map(async (name) => {
    const nothing = new Response("", { headers: { "Content-Type": "text/javascript" } });
    await (await caches.open(name)).put(document.querySelector("#page").dataset.runtime, nothing);
})))"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(environment_for(tmp_path_factory.mktemp("server"))) as server:
        yield server


@pytest.fixture(scope="module", params=BROWSERS)
def player(request, server, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch, desktop(tmp_path_factory.mktemp("home")) as place:
        # Selenium is given its drivers. It is not to fetch any, report its use or find a proxy.
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        patch.setenv("no_proxy", "localhost,127.0.0.1")
        with BROWSERS[request.param](place) as driver:
            yield Player(driver, server.url)


@pytest.mark.parametrize("game", GAMES)
def test_a_form_opens_with_its_sheets_shut_and_its_text_whole(player, game):
    player.start(game)
    assert player.shown("#old-browser, .card-picker, [id^=about-]") == []
    assert player.script(f"({MISFITS})('100%')") == []


def test_a_match_is_won_and_its_rematch_begun_with_the_server_gone(player, server):
    def save_points(kari, ola, *totals, drawn_by):
        player.choose("entry", "points")
        player.type("points-0", kari)
        player.type("points-1", ola)
        player.save(*totals, drawn_by=drawn_by)

    player.start("kasino")
    save_points(8, 4, "8", "4", drawn_by="server")
    player.find("html.stands-in.supplied")
    player.until(lambda: player.script(CACHED_MODULES) > 0)
    player.driver.refresh()  # From here on, the rules run from the modules that were cached.
    player.wait_for_the_form()
    player.find("html.stands-in.supplied")
    server.kill()
    try:
        save_points(9, 3, "17", "7", drawn_by="phone")
        assert player.shown(".verdict h2") == ["Kari wins!"]
        player.tap(".rematch")
        player.until(lambda: player.shown("#board .total") == ["0", "0"])
        save_points(5, 7, "5", "7", drawn_by="phone")
        player.reload()
        player.until(lambda: player.shown("#board .total") == ["5", "7"])
        # With no rules to ask, the totals can only have come from the cached screen.
        player.script(FORGET_THE_RULES)
        player.reload()
        player.until(lambda: player.shown("#board .total") == ["5", "7"])
    finally:
        server.start()
    player.find("#page:not([data-drawn])")
    player.driver.refresh()
    player.until(lambda: player.shown("#board .total") == ["5", "7"])
    assert player.script("document.querySelector('#page').dataset.version") == "2"


def test_kasino_is_played_to_its_end(player):
    player.start("kasino")
    for totals in (("8", "4"), ("16", "8")):
        answers = {"aces": "3-1", "big_casino": 0, "little_casino": 1}
        for name, value in (answers | {"most_spades": 0, "most_cards": 1}).items():
            player.choose(name, value)
        player.choose("last_capture", 1)
        for _ in range(2):
            player.tap("#ask-sweeps [data-step='1']")
        player.until(lambda: player.shown("#ask-sweeps output") == ["2", "0"])
        player.save(*totals)
    assert player.shown(".verdict h2") == ["Kari wins!"]


def test_a_pile_is_counted_on_the_keypad(player):
    player.start("canasta")
    assert player.find("[name=melded-0]").size["width"] >= 44
    player.tap("[name=melded-0]")
    for key in ("key='3'", "points='50'", "points='5'"):
        player.tap(f"#keypad [data-{key}]")
    player.find("[data-sum='155']")
    for name, points in (("melded-1", 0), ("in_hand-0", 0), ("in_hand-1", 45)):
        player.type(name, points)
    player.choose("went_out", "nobody")
    player.save("155", "−45")


def test_a_hand_is_picked_card_by_card_in_a_sheet_that_a_tap_outside_closes(player):
    player.start("thirty_one")
    player.choose("entry", "hands")
    player.tap("[data-pick-hand]")
    player.find("dialog[open]")
    player.tap_at(40, 20)  # Over the link that leads back.
    player.until(lambda: player.shown("dialog") == [])
    player.tap("[data-pick-hand]")
    for card in (1, 2, 3):
        player.tap(f".suit [data-card]:nth-child({card})")
    player.until(lambda: player.shown("dialog") == [])
    assert len(player.find("[name=hand-0]").get_property("value").split()) == 3
