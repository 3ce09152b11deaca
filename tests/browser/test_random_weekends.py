"""Like test_random_evenings.py, for phones that go on scoring with no connection.

They share one match and start others. Kari's points tell each deal apart, and Ola's go up with each
correction. A player changes only the deals that they entered, and accepts a change being refused.
"""

import random

from playwright.sync_api import expect

from tests.browser.cabin import (
    ADD_MINE,
    GIVE_WAY,
    QUEUED,
    get_ready,
    stored_matches,
    wait_for_the_rules,
)
from tests.support.chromium import PLAIN_HOST

ALL_QUEUED = f"{QUEUED}.map(([, json]) => JSON.parse(json)).sort((a, b) => a.at - b.at)"
# Whether the phone has done all that it can by itself, for the match on its screen.
AT_REST = f"""() => {{
    const page = document.querySelector("#page");
    if (document.querySelector("#deal.sending, [aria-busy]")) return false;
    const all_queued = {ALL_QUEUED}.filter((queued) => queued.state !== "draft");
    const own = all_queued.filter((queued) => queued.match === page.dataset.match);
    const asked = "#deal [role=alert], #waiting [data-discard]:not([hidden])";
    const held = own.find((queued) => queued.state === "held");
    const question = ["remove", "undo"].includes(held?.action.kind) ? asked : "#deal [role=alert]";
    if (held) return Boolean(document.querySelector(question));
    if (!navigator.onLine) return !own.length || Boolean(page.dataset.drawn);
    return !own.length && !page.dataset.drawn;
}}"""
FIRST_GAINS = """[...document.querySelectorAll("#record details[id^=deal-] summary")]
    .map((row) => Number(row.querySelector("span > small").textContent))"""


class Player:
    def __init__(self, table):
        self.table, self.page = table, table.page
        self.online = True
        self.entered = set()

    @property
    def match(self):
        return self.page.locator("#page").get_attribute("data-match")

    def all_queued(self):
        return self.page.evaluate(ALL_QUEUED)

    def press(self, target):
        """It may lead to another page, of the server's or the phone's."""
        self.page.evaluate("document.querySelector('main').dataset.left = 'y'")
        self.table.tap(target)
        self.page.wait_for_selector(".js main:not([data-left])")
        self.page.wait_for_load_state()


class Weekend:
    def __init__(self, tables, chance):
        self.players = [Player(table) for table in tables]
        self.chance = chance
        self.base = tables[0].page.url.partition("matches")[0]
        self.shared = self.players[0].match
        self.meant = {self.shared: {}}  # For each match, Kari's points and Ola's.
        self.removals = {}  # What each queued action that removes a deal was meant to take away.
        self.latest = 0
        self.story = []

    def stored(self, player):
        return {
            match["id"]: [tuple(deal["points"]) for deal in match["result"]["deals"]]
            for match in stored_matches(player.table, self.base)
        }

    def step(self):
        player = self.chance.choice(self.players)
        actions = [self.play] * 3 + [self.correct, self.remove, self.undo, self.insert]
        actions += [self.start_a_match if player.match == self.shared else self.go_to_the_shared]
        actions += [self.lose_or_find_the_network] * (4 if player.online else 1)
        self.act(self.chance.choice(actions), player)

    def act(self, action, player):
        self.story.append(f"{self.players.index(player)}: {action.__name__}")
        action(player)
        self.answer_questions(player)

    def save(self, player, deal):
        player.table.type("Points, Kari", deal)
        player.table.type("Points, Ola", self.meant[player.match][deal])
        player.table.save()

    def play(self, player):
        self.latest += 1
        self.meant[player.match][self.latest] = 0
        player.entered.add(self.latest)
        self.save(player, self.latest)

    def lose_or_find_the_network(self, player):
        if player.online:
            wait_for_the_rules(player.table)
        player.online = not player.online
        player.page.context.set_offline(not player.online)

    def start_a_match(self, player):
        player.press(player.page.locator("#bar .back"))
        player.press(player.page.get_by_role("link", name="New match"))
        player.table.seat("Kari", "Ola")
        player.press(player.page.get_by_role("button", name="Start the match"))
        self.meant[player.match] = {}

    def go_to_the_shared(self, player):
        player.press(player.page.locator("#bar .back"))
        player.press(player.page.locator(f".match-card[href$='{self.shared}']"))

    def own_deals(self, player):
        on_the_sheet = enumerate(player.page.evaluate(FIRST_GAINS), 1)
        return [(number, deal) for number, deal in on_the_sheet if deal in player.entered]

    def open_a_deal(self, player, link):
        if not (deals := self.own_deals(player)):
            return None
        number, deal = self.chance.choice(deals)
        row = player.page.locator(f"#deal-{number}")
        row.evaluate("(row) => { row.open = true; }")
        player.press(row.get_by_role("link", name=link))
        return deal

    def insert(self, player):
        if self.open_a_deal(player, "Put in a deal"):
            self.play(player)

    def correct(self, player):
        if deal := self.open_a_deal(player, "Correct"):
            self.meant[player.match][deal] += 1
            self.save(player, deal)

    def take_away(self, player, deal, button):
        points = self.meant[player.match].pop(deal)
        player.press(player.page.get_by_role("button", name=button))
        for queued in player.all_queued():
            self.removals.setdefault(queued["id"], (deal, points))

    def remove(self, player):
        if deal := self.open_a_deal(player, "Correct"):
            self.take_away(player, deal, "Remove deal")

    def undo(self, player):
        last = len(player.page.evaluate(FIRST_GAINS))
        if deal := dict(self.own_deals(player)).get(last):
            self.take_away(player, deal, f"Undo deal {last}")
            player.table.press("Clear")

    def answer_questions(self, player):
        page = player.page
        while page.wait_for_function(AT_REST, timeout=30_000):
            own = (queued for queued in player.all_queued() if queued["match"] == player.match)
            if not (held := next((queued for queued in own if queued["state"] == "held"), None)):
                return
            self.story.append(f"   {held['action']}: {held['heldFor']}")
            assert player.online, "\n".join(self.story)
            self.settle(player, held)

    def settle(self, player, held):
        meant, there = self.meant[player.match], dict(self.stored(player)[player.match])
        if held["action"]["kind"] in ("remove", "undo"):
            deal, _ = self.removals[held["id"]]
            meant.update({deal: there[deal]} if deal in there else {})
            player.table.tap(player.page.locator(f"[data-queued='{held['id']}'] [data-discard]"))
            return
        deal = int(player.table.box("Points, Kari").input_value())
        if deal in there and deal in meant:
            meant[deal] = there[deal]
        player.table.tap(player.page.locator(GIVE_WAY if deal in there else ADD_MINE))

    def finish(self):
        for player in self.players:
            if not player.online:
                self.act(self.lose_or_find_the_network, player)
            if player.match != self.shared:
                self.act(self.go_to_the_shared, player)
            player.page.wait_for_function(f"() => !{QUEUED}.length", timeout=30_000)


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(4) if metafunc.config.getoption("thorough") else (1,))


def test_whatever_the_phones_do_offline_each_match_arrives_once_as_it_was_meant(
    open_phone, server, seed
):
    origin = server.url.replace("127.0.0.1", PLAIN_HOST)
    tables = [open_phone(origin) for _ in range(2)]
    tables[0].start("Kari", "Ola", game="pad")
    tables[1].page.goto(tables[0].page.url)
    weekend = Weekend(tables, random.Random(seed))
    for player in weekend.players:
        weekend.act(weekend.play, player)
        get_ready(player.table)
        weekend.act(weekend.lose_or_find_the_network, player)
    for _ in range(24):
        weekend.step()
    weekend.finish()

    stored = {match: sorted(deals) for match, deals in weekend.stored(weekend.players[0]).items()}
    meant = {match: sorted(deals.items()) for match, deals in weekend.meant.items()}
    assert stored == meant, "\n".join(weekend.story)
    shared = weekend.meant[weekend.shared]
    for table in tables:
        table.shows_totals(sum(shared), sum(shared.values()))
        expect(table.page.locator("#waiting")).to_be_hidden()
