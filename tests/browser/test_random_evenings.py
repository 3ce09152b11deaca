"""Phones without the rules act at random, and the match must end up as the players meant it.

Each deal that is played has a number of its own as Kari's points, so that it can be told wherever
it lands. Ola's points go up with each correction. The players are honest: when they are asked,
they drop a deal that is on the sheet already, and add one that isn't.

A few evenings are enough to show that the page is wired to the queue. The simulation, which needs
no browser, tries thousands.
"""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.cabin import ADD_MINE, GIVE_WAY, QUEUED, queued_and_drafts

# Whether the phone has done all that it can by itself.
AT_REST = f"""() => {{
    if (document.querySelector("#deal.sending")) return false;
    const all_queued = {QUEUED}.map(([, queued]) => JSON.parse(queued).state);
    if (all_queued.includes("held")) return Boolean(document.querySelector("#deal [role=alert]"));
    return !navigator.onLine || !all_queued.includes("waiting");
}}"""


class Player:
    def __init__(self, table):
        self.table, self.page = table, table.page
        self.online = True
        self.begun = None  # The deal that is typed in, and not saved.
        self.unsent = set()
        self.has_entered = set()


class Evening:
    def __init__(self, tables, chance):
        self.players = [Player(table) for table in tables]
        self.chance = chance
        self.url = tables[0].page.url
        self.meant = {}  # Kari's points, and Ola's.
        self.latest = 0
        self.story = []

    def stored(self):
        _, key, _, match = self.url.rsplit("/", 3)
        reply = self.players[0].page.request.get(
            f"/api/v1/matches/{match}", headers={"Authorization": f"Bearer {key}"}
        )
        deals = json.loads(reply.body())["result"]["deals"]
        return [tuple(deal["points"]) for deal in deals]

    def step(self):
        player = self.chance.choice(self.players)
        actions = [self.save, self.save] if player.begun else [self.play, self.play, self.begin]
        if not player.begun and self.latest in self.meant.keys() - player.has_entered:
            actions += [self.enter_it_too] * 3
        actions += [self.lose_or_find_the_network]
        if player.online:
            actions += [self.reload, self.insert, self.correct, self.remove, self.undo]
        self.act(self.chance.choice(actions), player)

    def act(self, action, player):
        self.story.append(f"{self.players.index(player)}: {action.__name__}")
        action(player)
        self.answer_questions(player)

    def new_deal(self):
        self.latest += 1
        self.meant[self.latest] = 0
        return self.latest

    def type_in(self, player, deal):
        player.table.type("Points, Kari", deal)
        player.table.type("Points, Ola", self.meant[deal])
        player.has_entered.add(deal)

    def begin(self, player):
        player.begun = self.new_deal()
        self.type_in(player, player.begun)

    def save(self, player):
        player.unsent.add(player.begun)
        player.begun = None
        player.table.save()

    def play(self, player):
        self.begin(player)
        self.save(player)

    def enter_it_too(self, player):
        player.begun = self.latest
        self.type_in(player, self.latest)
        self.save(player)

    def lose_or_find_the_network(self, player):
        player.online = not player.online
        player.page.context.set_offline(not player.online)

    def reload(self, player):
        player.page.reload()

    def settled_deals(self):
        """The numbers and names of stored deals that nobody is still entering or sending."""
        in_flight = {deal for each in self.players for deal in (each.begun, *each.unsent)}
        stored = enumerate(self.stored(), 1)
        return [(number, deal) for number, (deal, _) in stored if deal not in in_flight]

    def open_a_deal(self, player, ending=""):
        if not (deals := self.settled_deals()):
            return None
        number, deal = self.chance.choice(deals)
        player.page.goto(f"{self.url}/deals/{number}{ending}")
        return deal

    def insert(self, player):
        if self.open_a_deal(player, "/insert"):
            forgotten = 1000 + len(self.story)
            self.meant[forgotten] = 0
            self.type_in(player, forgotten)
            player.table.save()

    def correct(self, player):
        if deal := self.open_a_deal(player):
            self.meant[deal] += 1
            self.type_in(player, deal)
            for each in self.players:
                each.has_entered.add(deal)
            player.table.save()

    def remove(self, player):
        if deal := self.open_a_deal(player):
            del self.meant[deal]
            with player.page.expect_navigation():
                player.table.press("Remove deal")

    def undo(self, player):
        """Take the last deal back, and save it again as it was."""
        last = len(self.stored())
        if not player.begun and last in dict(self.settled_deals()):
            player.table.press(f"Undo deal {last}")
            player.table.shows(f"Deal {last} is undone")
            player.page.wait_for_url(self.url)
            player.table.save()

    def answer_questions(self, player):
        page = player.page
        page.wait_for_function(AT_REST)
        while page.locator("#deal [role=alert]").count():
            deal = int(player.table.box("Points, Kari").input_value())
            is_there = deal in dict(self.stored())
            self.story.append(f"   {deal}: {page.locator('#deal [role=alert]').inner_text()}")
            player.table.tap(page.locator(GIVE_WAY if is_there else ADD_MINE))
            page.wait_for_function(AT_REST)
        if player.online:
            player.unsent.clear()

    def finish(self):
        for player in self.players:
            if not player.online:
                self.act(self.lose_or_find_the_network, player)
            if player.begun:
                self.act(self.save, player)


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(6) if metafunc.config.getoption("thorough") else (5,))


@pytest.mark.without_rules
def test_whatever_the_phones_do_each_deal_counts_once_as_it_was_meant(open_phone, seed):
    tables = [open_phone() for _ in range(2 + seed % 2)]
    tables[0].start("Kari", "Ola", game="pad")
    for table in tables[1:]:
        table.page.goto(tables[0].page.url)
    evening = Evening(tables, random.Random(seed))
    for _ in range(24):
        evening.step()
    evening.finish()

    assert sorted(evening.stored()) == sorted(evening.meant.items()), "\n".join(evening.story)
    for table in tables:
        table.shows_totals(sum(evening.meant), sum(evening.meant.values()))
        expect(table.page.locator("#waiting")).to_be_hidden()
        assert not queued_and_drafts(table)
