"""A match that is begun with no connection keeps the day that the phone showed for it."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.cabin import get_ready, stored_matches, wait_until_all_is_sent


def play_a_rematch_at(table, moment):
    table.page.clock.set_system_time(datetime.fromisoformat(moment))
    table.press("Rematch")
    table.shows_totals(0, 0)
    table.enter_points(16, 4)
    table.save(16, 4)


@pytest.mark.parametrize("phones_zone", ["Europe/Oslo", "Asia/Tokyo"])
def test_the_small_hours_belong_to_the_groups_evening(open_phone, phones_zone):
    table = open_phone(timezone_id=phones_zone)
    table.sit_down("Kari", "Ola")
    table.enter_points(16, 4)
    table.save(16, 4)
    get_ready(table)
    table.page.context.set_offline(True)
    for moment, day in (("12T23:30", 12), ("13T00:40", 12), ("13T05:00", 13)):
        play_a_rematch_at(table, f"2025-07-{moment}+02:00")
        expect(table.page.locator("header")).to_contain_text(f"{day} Jul")
    table.page.context.set_offline(False)
    wait_until_all_is_sent(table)
    *rematches, _ = stored_matches(table, table.page.url.partition("matches")[0])
    assert [each["played_on"] for each in rematches] == ["2025-07-12", "2025-07-12", "2025-07-13"]
