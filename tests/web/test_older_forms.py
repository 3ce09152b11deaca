"""A form that has lain open undoes nothing that another phone has changed since."""

from scorepad.house_rules.operations import rule_sets
from scorepad.storage.database import db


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
