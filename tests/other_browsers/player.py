"""A player in a browser that Selenium drives, who waits until a control is ready and taps it once.

WebKit's driver measures a control, and clicks that spot some messages later without looking again.
It reports success even if the control has moved meanwhile, or the page has ignored the click. The
error comes a step later, when a box that the tap should have shown is "not interactable".

A page with none of our code shows it. Give it a radio button that reveals a text box through CSS,
and animate the height of a block above them by 150 px in 400 ms. Selenium's click() on the button
in mid-slide raises nothing, and about one time in three clear() on the box then gives that error.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from selenium.common.exceptions import TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from scorepad.games.registry import GAMES

T = TypeVar("T")

NAMES = ("Kari", "Ola", "Åsa", "Bo")
PATIENCE_SECONDS = 90
AIM = Path(__file__).with_name("aim.js").read_text(encoding="utf-8").rstrip(";\n")


class Player:
    def __init__(self, driver: WebDriver, url: str) -> None:
        self.driver = driver
        self.url = url
        driver.set_script_timeout(PATIENCE_SECONDS)

    def until(self, condition: Callable[[], T]) -> T:
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1).until(lambda _: condition())

    def script(self, expression: str, *arguments: object) -> Any:
        """The value of the expression, which may be a promise."""
        answer = self.driver.execute_async_script(
            f"""const done = arguments[arguments.length - 1];
            (async () => ({expression}))().then(
                (value) => done({{ value }}), (error) => done({{ error: String(error) }}));""",
            *arguments,
        )
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def find(self, selector: str) -> WebElement:
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def shown(self, selector: str) -> list[str]:
        """The text of each such element that takes up room."""
        texts: list[str] = self.script(
            """[...document.querySelectorAll(arguments[0])]
                .filter((each) => each.offsetWidth && each.offsetHeight)
                .map((each) => each.textContent.trim())""",
            selector,
        )
        return texts

    def aim(self, selector: str) -> tuple[int, int]:
        """Waits until the control lies still and would take a tap, and gives its middle."""
        answer: Any = None

        def is_ready() -> bool:
            nonlocal answer
            answer = self.script(f"({AIM})(arguments[0])", selector)
            return isinstance(answer, list)

        try:
            self.until(is_ready)
        except TimeoutException:
            raise AssertionError(f"{selector} can't be tapped: {answer}") from None
        return answer[0], answer[1]

    def tap_at(self, x: int, y: int) -> None:
        finger = ActionBuilder(self.driver, duration=0)
        finger.pointer_action.move_to_location(x, y).click()
        finger.perform()

    def tap(self, selector: str) -> None:
        """Taps a spot, as a finger does, so it doesn't matter if the control was just redrawn."""
        self.tap_at(*self.aim(selector))

    def choose(self, name: str, value: object) -> None:
        choice = f"[name={name}][value='{value}']"
        self.tap(choice)
        self.find(f"{choice}:checked")

    def type(self, name: str, text: object) -> None:
        selector = f"input[name={name}]:not([type=radio])"
        self.aim(selector)
        box = self.find(selector)
        box.clear()
        box.send_keys(str(text))

    def start(self, game: str) -> None:
        self.driver.get(f"{self.url}/?game={game}&fresh=1")
        sides = max(2, min(table.sides for table in GAMES[game].lineups))
        self.choose("table", f"{sides}x1")
        for seat, name in enumerate(NAMES[:sides]):
            self.type(f"seat-{seat}", name)
        self.aim("#setup .primary")
        self.find("#setup .primary").click()  # Unlike a tap, this waits for the next page.
        self.wait_for_the_form()

    def reload(self) -> None:
        """Firefox's driver has only a forced reload, which goes past the service worker."""
        self.driver.execute_script("document.body.classList.add('left'); location.reload()")
        self.find(".js body:not(.left)")

    def wait_for_the_form(self) -> None:
        """The keypad and the card picker are fetched after the page, and change the form."""
        self.find(".js #deal:not(:has([data-keypad]:not([inputmode=none])))")
        self.find("html.takes-cards, html:not(:has([data-pick-hand]))")

    def save(self, *totals: str, drawn_by: str = "server") -> None:
        """Saves, and waits until the screen has come to rest.

        The totals can come long before that. When the answer is slow, the deal is listed as
        waiting above the next form, and the gap that the list leaves is closed a moment later.
        """
        self.tap("#save")
        self.until(lambda: self.shown("#board .total") == list(totals))
        self.find("#page[data-drawn]" if drawn_by == "phone" else "#page:not([data-drawn])")
        self.until(lambda: not self.shown("#deal.sending, #waiting"))
        gap = "parseFloat(document.querySelector('#entry').style.marginTop) || 0"
        self.until(lambda: self.script(gap) < 1)
