"""A phone has what a server that has gone back to a backup lacks."""

from pathlib import Path

import pytest

from scorepad.hosting.backups.database_file import write_copy
from tests.browser.cabin import get_ready
from tests.browser.test_stale_forms import change_seats


class Host:
    def __init__(self, server, folder):
        self.server, self.folder = server, folder

    def back_up(self):
        write_copy(self.folder / "scorepad.sqlite3", self.folder / "backup")

    def restore(self):
        self.server.kill()
        for path in self.folder.glob("scorepad.sqlite3*"):
            path.unlink()
        (self.folder / "backup").rename(self.folder / "scorepad.sqlite3")
        self.server.start()


@pytest.fixture
def host(fragile_server):
    return Host(fragile_server, Path(fragile_server.environment["SCOREPAD_DATA_DIR"]))


@pytest.fixture
def table(open_phone, host):
    """Backed up at 6–4."""
    table = open_phone(host.server.url)
    table.sit_down("Kari", "Ola", target=50)
    table.enter_points(6, 4)
    table.save(6, 4)
    host.back_up()
    return table


def test_deals_that_a_restored_backup_lacks_are_offered_and_sent_again(table, host):
    table.enter_eight_four()
    table.save(14, 8)
    table.enter_points(3, 7)
    table.save(17, 15)
    host.restore()
    table.shows("The server has gone back")
    table.shows_totals(6, 4)
    table.page.reload()
    table.shows("The server has lost deal 3")
    table.press("Send them again")
    table.shows_totals(17, 15)
    table.asks_for(4)


def test_a_lost_deal_follows_its_players_back_to_their_old_seats(table, host):
    change_seats(table, "Ola", "Kari")
    table.shows_totals(4, 6)
    table.enter_points(10, 1)
    table.save(5, 16)
    host.restore()
    table.press("Send them again")
    table.shows_totals(16, 5)


def test_a_lost_deal_stays_with_its_side_when_a_change_of_name_is_lost_too(table, host):
    table.enter_points(10, 1)
    table.save(16, 5)
    change_seats(table, "Kari", "Åsa")
    table.shows_totals(16, 5)
    host.restore()
    table.press("Send them again")
    table.shows("Deal 2: Kari +10 · Ola +1")
    table.shows_totals(16, 5)


def test_a_match_begun_after_the_backup_is_offered_and_sent_again(open_phone, host):
    table = open_phone(host.server.url)
    table.sit_down("Kari", "Ola")
    table.enter_points(16, 4)
    table.save(16, 4)
    host.back_up()
    table.press("Rematch")
    table.shows_totals(0, 0)
    table.enter_points(3, 7)
    table.save(3, 7)
    get_ready(table)
    address = table.page.url
    host.restore()
    table.press("Send the match again")
    table.shows_totals(3, 7)
    table.enter_points(6, 4)
    table.save(9, 11)
    assert table.page.url == address


def test_a_lost_deal_of_a_lost_player_says_to_add_them(open_phone, host):
    table = open_phone(host.server.url)
    table.sit_down("Kari", "Ola", game="pad")
    host.back_up()
    match = table.page.url

    def join():
        table.page.goto(f"{match}/join")
        table.page.fill("[name=name]", "Bo")
        table.press("Add")

    join()
    for name, points in (("Kari", 5), ("Ola", 6), ("Bo", 7)):
        table.type(f"Points, {name}", points)
    table.save(5, 6, 7)
    host.restore()
    table.press("Send them again")
    table.shows("add them from the menu first")
    join()
    table.press("Save deal 1 anyway")
    table.shows_totals(5, 6, 7)


def test_a_phone_that_was_away_tells_two_states_of_one_version_apart(open_phone, table, host):
    table.enter_points(45, 1)
    table.save(51, 5)
    table.page.context.set_offline(True)
    table.shows("No connection")
    host.restore()
    other = open_phone(host.server.url)
    other.page.goto(table.page.url)
    other.enter_points(1, 5)
    other.save(7, 9)
    table.page.context.set_offline(False)
    table.shows_totals(7, 9)
    table.press("Send them again")
    table.press("Add mine as deal 3")
    other.shows_totals(52, 10)


def test_a_phone_whose_page_was_closed_offers_what_the_server_has_lost(table, host):
    table.enter_points(3, 7)
    table.save(9, 11)
    match = table.page.url
    table.page.goto("about:blank")
    host.restore()
    table.page.goto(match)
    table.shows("The server has lost deal 2")
    table.press("Send them again")
    table.shows_totals(9, 11)
