"""Playing at a phone, and counting the taps."""

from contextlib import nullcontext
from urllib.parse import urlsplit

from playwright.sync_api import expect

from scorepad.engine.fingerprints import fingerprint
from scorepad.games.registry import GAMES, read_scoresheet
from tests.browser.cabin import get_ready
from tests.support.chromium import TIME_ZONE
from tests.support.load import Remote
from tests.support.matches import document, points

KASINO = read_scoresheet(document()).scoring
DOUBLE_TAP_SECONDS = 0.5
# For how many milliseconds more a tap on the target could be taken for half of a double tap.
TOO_SOON_BY = """async (target, anywhere) => {
    if (!document.documentElement.classList.contains("js")) return 0;
    const last = window.lastTap;
    window.noteTap ??= ({ x, y }) => { window.lastTap = { x, y }; };
    addEventListener("click", noteTap, { capture: true });
    const { left, top, width, height, bottom } = target.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const isUncovered = target.contains(document.elementFromPoint(x, y));
    const needsNoScrolling = isUncovered && top >= 0 && bottom <= innerHeight;
    if (!anywhere && last && needsNoScrolling && Math.hypot(x - last.x, y - last.y) > 60) return 0;
    const main = document.querySelector("script[src*='js/main.js']").src;
    const modules = Object.values(await import(main));
    const { followsAChange } = modules.find((module) => module.followsAChange);
    const now = new Event("now").timeStamp;
    let wait = 0;
    while (wait < 500 && followsAChange({ timeStamp: now + wait })) wait += 20;
    return wait;
}"""

CONFIRM = """(input, confirmed) => {
    input.value = JSON.stringify({ ...JSON.parse(input.value), confirmed });
}"""


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    axes = (("x", "width"), ("y", "height"))
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in axes)


class Table:
    def __init__(self, page, server_url=None):
        self.page, self.server_url = page, server_url
        self.taps = 0
        self.crashes = []

    def wait_out_a_double_tap(self, target, anywhere=False):
        """Waits until a tap on the target would no longer be ignored as half of a double tap."""
        if pause := target.evaluate(TOO_SOON_BY, anywhere):
            self.page.wait_for_timeout(pause)

    def tap(self, target):
        self.wait_out_a_double_tap(target)
        self.taps += 1
        target.tap()

    def press(self, name):
        buttons = self.page.get_by_role("button", name=name)
        target = buttons.or_(self.page.get_by_role("link", name=name)).first
        with self.page.expect_navigation() if target.get_attribute("href") else nullcontext():
            self.tap(target)

    def choose(self, name, within=None, exact=True):
        within = within or self.page
        radio = within.get_by_role("radio", name=name, exact=exact)
        self.tap(radio.or_(within.get_by_role("checkbox", name=name, exact=exact)).first)

    def question(self, label):
        return self.page.get_by_role("group", name=label, exact=True)

    def answer(self, label, *names):
        for name in names:
            self.choose(name, self.question(label), exact=False)

    def step(self, label, name, times=1):
        for _ in range(times):
            self.press(f"{label}, {name}: +1")

    def box(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True)

    def type(self, label, text):
        self.tap_box(label)
        self.box(label).fill(str(text))

    def tap_box(self, label):
        self.tap(self.box(label))

    def key(self, *names):
        for name in names:
            self.tap(self.page.locator("#keypad").get_by_role("button", name=name, exact=True))

    def seat(self, *names, teams=None):
        """Seats just these on the set-up form. `teams` is a label such as "2 teams of 2"."""
        players = self.question("Players")
        expect(players).to_be_visible()
        self.page.wait_for_load_state()
        if players.locator(".people").is_visible():
            self.seat_by_face(names)
        else:
            self.choose(str(len(names)), players)
            for seat, name in enumerate(names, 1):
                self.page.get_by_label(f"Player {seat}", exact=True).fill(name)
        if (switch := players.get_by_role("switch")).is_visible():
            switch.set_checked(bool(teams))
        if teams and players.get_by_role("radio", name=teams).is_visible():
            self.choose(teams, players)

    def seat_by_face(self, names):
        people = self.page.locator(".people")
        if people.locator("[aria-pressed=true]").count():
            self.tap(self.page.locator("[data-clear]"))
        for name in names:
            if (face := people.get_by_role("button", name=name or "Guest", exact=True)).count():
                self.tap(face.first)
            else:
                self.tap(people.locator("[data-new-name]"))
                self.page.keyboard.insert_text(name)

    def start(self, *names, game="kasino", table=None, rules=None, **boxes):
        self.page.goto(f"/?game={game}")
        self.seat(*names, teams=table)
        if rules:
            self.tap(self.page.get_by_text("Rules, dealer and seats"))
            self.page.get_by_label("Rules", exact=True).select_option(label=rules)
        for name, value in boxes.items():
            self.page.locator(f"[type=text][name={name}]").fill(str(value))
        self.press("Start the match")
        expect(self.page.locator("#board")).to_be_visible()
        self.page.wait_for_load_state()
        self.taps = 0

    def sit_down(self, *names, game="kasino", preset=None, **rules):
        """Creates a group and a match through the API, and opens the match."""
        remote = Remote(urlsplit(self.server_url), time_zone=TIME_ZONE)
        preset = preset or GAMES[game].fitting_preset(len(names)).key
        match = document(game=game, sides=[[name] for name in names], preset=preset, rules=rules)
        status, started = remote("POST /matches", match)
        assert status == 201, started
        self.page.goto(f"/g/{remote.key}/matches/{started['id']}")
        self.taps = 0

    def enter_eight_four(self):
        self.answer("Aces", "3–1")
        self.answer("♦10 Big", "Kari")
        self.answer("♠2 Little", "Ola")
        self.answer("Most spades", "Kari")
        self.answer("Most cards", "Ola")
        self.answer("Last capture", "Ola")
        self.step("Sweeps", "Kari", 2)

    def enter_canasta(self, us="Anna & Bo", them="Cia & Dan"):
        """A deal of 1,485 to 525."""
        for label, ours, theirs in (("Natural", 1, 0), ("Mixed", 1, 1), ("Red threes", 2, 1)):
            self.step(label, us, ours)
            self.step(label, them, theirs)
        for label, ours, theirs in (("Melded", 410, 205), ("In hand", 25, 80)):
            self.type(f"{label}, {us}", ours)
            self.type(f"{label}, {them}", theirs)
        self.answer("Went out", us)

    def enter_points(self, kari, ola, other="Ola"):
        self.choose("Points only")
        self.vouch_for(str(kari), str(ola))
        self.type("Points, Kari", kari)
        self.type(f"Points, {other}", ola)

    def vouch_for(self, *typed):
        """Confirms in advance the warning about an odd sum, since tests use deals such as 3–1."""
        if len(typed) != 2 or not all(map(str.isdecimal, typed)):
            return
        scores = [int(each) for each in typed]
        if KASINO.deal_sum.warnings(sum(scores)):
            action = self.page.locator("#deal input[name=deal_action]")
            action.evaluate(CONFIRM, fingerprint(points(*scores), KASINO))

    def save(self, *totals):
        """Save the deal, and wait for these totals: the server’s, unless the phone is offline."""
        boxes = self.page.locator("#deal [inputmode][name^=points-]:visible")
        self.vouch_for(*boxes.evaluate_all("(boxes) => boxes.map((box) => box.value)"))
        self.tap(self.page.locator("#save"))
        if totals:
            self.shows_totals(*totals)
            self.page.wait_for_load_state()
            if self.page.evaluate("navigator.onLine"):
                expect(self.page.locator("#page[data-drawn]")).to_have_count(0)

    def save_unsent(self, *totals):
        """Save a deal that the server doesn't get, and wait until the phone has counted it."""
        self.save()
        self.shows("not sent yet")
        if totals:
            self.shows_totals(*totals)

    def save_offline(self, number, kari, ola):
        self.asks_for(number)
        self.enter_points(kari, ola)
        get_ready(self)
        self.page.context.set_offline(True)
        self.save_unsent()

    def save_uncounted(self, number, kari, ola):
        """Saves a deal with no connection, on a phone whose rules can't start."""
        self.page.context.set_offline(True)
        self.asks_for(number)
        self.enter_points(kari, ola)
        self.save()
        self.shows(f"Deal {number} waits on this phone, not yet counted")

    def shows_totals(self, *totals):
        shown = self.page.locator("#board .total:not(.markers), #board .markers .unseen")
        expect(shown).to_have_text([f"{total:,}".replace("-", "−") for total in totals])
        expect(self.page.locator("#deal.sending")).to_have_count(0)  # The totals may come first.

    def asks_for(self, number):
        expect(self.page.locator("#deal:not(.sending) #save")).to_contain_text(
            f"Save deal {number}"
        )

    def cookies(self):
        return "; ".join(f"{each['name']}={each['value']}" for each in self.page.context.cookies())

    def shows(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def small_targets(self):
        return self.page.evaluate(
            """[...document.querySelectorAll("a, button, input, select, summary")]
                .filter((target) => target.checkVisibility())
                .map((target) => target.closest(".tick") ?? target)
                .filter((target) => {
                    // Eight columns of 44 px don't fit the narrowest phone.
                    const isCrowded = target.closest(".scorecard.count-8");
                    return target.offsetWidth < (isCrowded ? 32 : 44) || target.offsetHeight < 44;
                })
                .map((target) => target.outerHTML)"""
        )

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def form_fits_the_screen(self):
        """Whether all down to the save button shows at once, with nothing under that button."""
        self.page.evaluate("scrollTo(0, 0)")
        return self.page.evaluate(
            "document.querySelector('#deal').getBoundingClientRect().bottom <= innerHeight"
        )
