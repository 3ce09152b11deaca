"""Matches in WebKit and in Firefox. They run with --other-browsers."""

import time

import pytest
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from scorepad.games.registry import GAMES
from tests.browser.table import DOUBLE_TAP_SECONDS
from tests.browser.test_text_fits import MISFITS
from tests.support.other_browsers import BROWSERS, desktop
from tests.support.server import Server
from tests.support.site import environment_for

NAMES = ("Kari", "Ola", "Åsa", "Bo")
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)


class Player:
    def __init__(self, driver, url):
        self.driver = driver
        self.url = url

    def until(self, condition):
        return WebDriverWait(self.driver, 30, 0.1, NOT_YET).until(lambda _: condition())

    def script(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def shown(self, selector):
        """The text of each such element that takes up room."""
        return self.script(
            """[...document.querySelectorAll(arguments[0])]
                .filter((each) => each.offsetWidth && each.offsetHeight)
                .map((each) => each.textContent.trim())""",
            selector,
        )

    def reach(self, selector, act):
        """Waits until the control can be used, as Playwright does by itself."""

        def attempt():
            target = self.find(selector)
            self.script("arguments[0].scrollIntoView({ block: 'center' })", target)
            return act(target) is not False

        self.until(attempt)

    def tap(self, selector):
        self.reach(selector, lambda target: target.click())

    def choose(self, name, value):
        def tick(radio):
            radio.click()
            return radio.is_selected()

        self.reach(f"[name={name}][value='{value}']", tick)

    def tap_and_pause(self, selector):
        """After a tap that changes the screen, a quick second one would be ignored."""
        self.tap(selector)
        time.sleep(DOUBLE_TAP_SECONDS)

    def type(self, name, text):
        def fill(box):
            box.clear()
            box.send_keys(str(text))

        self.reach(f"input[name={name}]:not([type=radio])", fill)

    def start(self, game, **boxes):
        self.driver.get(f"{self.url}/?game={game}")
        sides = max(2, min(table.sides for table in GAMES[game].lineups))
        self.choose("table", f"{sides}x1")
        seats = {f"seat-{seat}": name for seat, name in enumerate(NAMES[:sides])}
        for name, text in (seats | boxes).items():
            self.type(name, text)
        self.tap("#setup .primary")
        self.find(".js #deal")

    def save(self, *totals):
        self.tap_and_pause("#save")
        self.until(lambda: self.shown("#board .total") == list(totals))
        self.until(lambda: not self.shown("#deal.sending"))  # The totals can come first.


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
    assert player.shown("#old-browser, .counting, .card-picker, [id^=about-]") == []
    assert player.script(f"({MISFITS})('100%')") == []


def test_kasino_is_played_to_its_end(player):
    player.start("kasino")
    for totals in (("8", "4"), ("16", "8")):
        answers = {"aces": "3-1", "big_casino": 0, "little_casino": 1}
        for name, value in (answers | {"most_spades": 0, "most_cards": 1}).items():
            player.choose(name, value)
        player.choose("last_capture", 1)
        for _ in range(2):
            player.tap("#ask-sweeps [data-step='1']")
        assert player.shown("#ask-sweeps output") == ["2", "0"]
        player.save(*totals)
    assert player.shown(".verdict h2") == ["Kari wins!"]


def test_a_pile_is_counted_in_a_sheet_that_a_tap_outside_closes(player):
    player.start("canasta")
    assert player.find("[name=melded-0]").size["width"] >= 44
    player.type("melded-0", 150)
    player.tap_and_pause("#ask-melded .opener")
    assert player.find("dialog[open]").size["height"] < 0.8 * player.script("innerHeight")
    player.tap("dialog[open] .stepper:has([data-points='5']) [data-step='1']")
    over_the_way_back = ActionBuilder(player.driver, duration=0)
    over_the_way_back.pointer_action.move_to_location(40, 20).click()
    over_the_way_back.perform()
    player.until(lambda: player.shown("dialog") == [])
    for name, points in (("melded-1", 0), ("in_hand-0", 0), ("in_hand-1", 45)):
        player.type(name, points)
    player.choose("went_out", "nobody")
    player.save("155", "−45")


def test_a_hand_is_picked_card_by_card(player):
    player.start("thirty_one")
    player.choose("entry", "hands")
    player.tap_and_pause("[data-pick-hand]")
    for card in (1, 2, 3):
        player.tap(f".suit [data-card]:nth-child({card})")
    assert player.shown("dialog") == []
    assert len(player.find("[name=hand-0]").get_property("value").split()) == 3


def test_a_match_is_won_and_its_rematch_begun_with_the_server_gone(player, server):
    def save_points(kari, ola, *totals):
        player.choose("entry", "points")
        player.type("points-0", kari)
        player.type("points-1", ola)
        player.save(*totals)

    player.start("kasino")
    save_points(8, 4, "8", "4")
    player.find("html.stands-in.supplied")
    server.kill()
    try:
        save_points(9, 3, "17", "7")
        player.until(lambda: player.shown(".verdict h2") == ["Kari wins!"])
        player.tap_and_pause(".rematch")
        player.until(lambda: player.shown("#board .total") == ["0", "0"])
        save_points(5, 7, "5", "7")
    finally:
        server.start()
    player.find("#page:not([data-drawn])")
    player.driver.refresh()
    player.until(lambda: player.shown("#board .total") == ["5", "7"])
    assert player.script("document.querySelector('#page').dataset.version") == "2"
