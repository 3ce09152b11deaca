"""A deal that comes too late for a table's link stays on the phone."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest


def leave_for_days(server, match_id):
    path = Path(server.environment["SCOREPAD_DATA_DIR"], "scorepad.sqlite3")
    with closing(sqlite3.connect(path)) as stored, stored:
        aged = "UPDATE matches SET changed_at = datetime('now', '-2 days') WHERE public_id = ?"
        stored.execute(aged, [match_id])


@pytest.mark.parametrize(
    "phone", ["with the rules", pytest.param("without", marks=pytest.mark.without_rules)]
)
def test_it_waits_until_the_link_to_keep_score_is_opened(server, mine, open_phone, phone):
    group_link, table = mine.page.url, open_phone()
    mine.page.goto(f"{group_link}/share?link=table")
    table.page.goto(mine.page.locator("#link").input_value())
    leave_for_days(server, group_link.rpartition("/")[2])
    table.enter_points(8, 3)
    table.save()
    table.shows("Nothing is lost")
    table.page.reload()
    table.shows("stops keeping score")
    table.shows("Deal 1 waits on this phone")
    table.shows_totals(0, 0)
    table.page.goto(group_link)
    table.shows_totals(8, 3)
