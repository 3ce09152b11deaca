"""A page that has been open for an hour undoes nothing that has happened since."""

import pytest

from scorepad.house_rules.operations import rule_sets
from scorepad.storage.database import db
from tests.support.season import play

NOTHING_DONE = "nothing was done"


def rules_page(match):
    return match.follow("Menu").follow("Change this match’s rules")


@pytest.mark.parametrize("button", ["Abandon", "count it", "Discard"])
def test_a_menu_from_mid_match_leaves_a_won_match_alone(phone, button):
    match = phone.start().save_points(8, 4)
    menu = match.follow("Menu")
    match.save_points(9, 3)
    page = menu.press(button)
    assert (page.url, NOTHING_DONE in page.text, "Kari wins!" in page.text) == (
        match.url,
        True,
        True,
    )
    assert "Reopen" not in page.text


@pytest.mark.parametrize("button", ["Abandon", "count it", "Discard"])
def test_a_form_that_does_not_say_what_its_page_showed_does_nothing(phone, button):
    menu = phone.start().save_points(8, 4).follow("Menu")
    assert NOTHING_DONE in menu.press(button, {"seen": None}).text


def test_one_more_deal_is_no_obstacle_to_ending(phone):
    match = phone.start().save_points(8, 4)
    menu = match.follow("Menu")
    match.save_points(2, 9)
    assert "Ola wins!" in menu.press("count it").text


def test_a_match_that_seemed_a_mistake_is_not_discarded_once_it_is_played(phone):
    match = phone.start()
    menu = match.follow("Menu")
    assert "count it" not in menu.text
    match.save_points(8, 4)
    assert NOTHING_DONE in menu.press("Discard").text


def test_an_old_page_reopens_no_later_ending(phone):
    abandoned = phone.start().save_points(8, 4).follow("Menu").press("Abandon")
    abandoned.reload().press("Reopen").follow("Menu").press("count it")
    assert "Kari wins!" in abandoned.press("Reopen").text


@pytest.mark.parametrize(("button", "typed"), [("Rematch", {}), ("Play on", {"to": "50"})])
def test_a_match_that_is_no_longer_over_has_no_rematch_and_no_playing_on(phone, button, typed):
    won = phone.start().save_points(16, 3)
    won.reload().press("Play on", {"to": "21"})
    page = won.press(button, typed)
    assert (page.url, NOTHING_DONE in page.text, "to 21" in page.text) == (won.url, True, True)


def test_an_old_rules_form_saves_only_what_was_changed_in_it(phone):
    match = phone.start()
    old = rules_page(match)
    rules_page(match).press("Save", {"target": "21", "sweeps_cancel": "y"})
    now = rules_page(old.press("Save", {"sweep_points": "2"})).inputs("main form")
    assert (now["target"], "sweeps_cancel" in now, now["sweep_points"]) == ("21", True, "2")


def test_a_rule_that_two_phones_change_is_asked_about(phone):
    match = phone.start()
    old = rules_page(match)
    rules_page(match).press("Save", {"target": "21", "sweep_points": "2"})
    asked = old.press("Save", {"target": "50"})
    assert (asked.status, "Someone else has changed" in asked.errors[0]) == (409, True)
    now = rules_page(asked.press("Save")).inputs("main form")
    assert (now["target"], now["sweep_points"]) == ("50", "2")


def test_an_old_form_for_the_date_keeps_newer_totals(group, phone):
    stored = play(group, "2025-01-01", "Kari Ola", final_totals=[16, 3])
    old = phone.open(f"/g/{group.edit_key}/matches/{stored.public_id}/details")
    old.reload().press("Save", {"total-1": "20"})
    saved = old.press("Save", {"played_on": "2025-02-02"})
    assert (saved.totals, old.reload().inputs("main form")["played_on"]) == ([16, 20], "2025-02-02")


def test_an_old_log_restores_nothing_over_a_newer_correction(phone):
    match = phone.start().save_points(8, 4)
    phone.open(f"{match.url}/deals/1").save_points(7, 5)
    log = phone.open(f"{match.url}/log")
    phone.open(f"{match.url}/deals/1").save_points(6, 6)
    assert (log.press("Restore").status, match.reload().totals) == (409, [6, 6])


def test_a_log_that_showed_a_deal_as_removed_restores_nothing_over_its_correction(phone):
    match = phone.start().save_points(8, 4)
    phone.open(f"{match.url}/deals/1").save_points(7, 5)
    phone.open(f"{match.url}/deals/1").press("Remove deal")
    log = phone.open(f"{match.url}/log")
    first_version = log.inputs('form[action$="/log/1/restore"]')
    log.reload().press("Put it back")
    phone.open(f"{match.url}/deals/1").save_points(6, 6)
    refused = phone.post(f"{match.url}/log/1/restore", first_version)
    assert (refused.status, match.reload().totals) == (409, [6, 6])


def test_house_rules_keep_the_changes_of_two_phones(phone, other_phone, group):
    home = f"/g/{group.edit_key}"
    phone.open(f"{home}/rules/new/kasino/norwegian").press("Save", {"name": "Hytta"})
    [saved] = rule_sets(group.id)
    older = other_phone.open(f"{home}/rules/{saved.id}")
    phone.open(older.url).press("Save", {"name": "Stugan", "target": "21"})
    assert not older.press("Save", {"ace_points": "2"}).errors
    db.session.rollback()  # Ends this test's snapshot.
    assert (saved.name, saved.changes) == ("Stugan", {"target": 21, "ace_points": 2})


def test_a_groups_new_name_outlasts_an_older_pages_time_zone(phone, other_phone, group):
    older = other_phone.open(f"/g/{group.edit_key}/settings")
    phone.open(older.url).press("Save", {"name": "Stugan"})
    older.press("Save", {"time_zone": "Europe/Helsinki"})
    db.session.rollback()
    db.session.refresh(group)
    assert (group.name, group.time_zone) == ("Stugan", "Europe/Helsinki")
