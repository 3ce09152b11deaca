"""Restoring a backup never brings a replaced link back."""

import shutil

from sqlalchemy import delete, select

from scorepad.groups.operations import admit, create_group
from scorepad.matches.operations.terms import move_match
from scorepad.storage.database import db, transaction
from scorepad.storage.models import Group, Match
from tests.support.phone import Phone
from tests.support.releases import FIRST_RELEASE


def links(home):
    """The first group's keys to keep score and to watch, and those of its tables."""
    with home.running() as app, app.app_context():
        group = db.session.get(Group, 1)
        tables = select(Match.table_key).where(Match.group_id == 1).order_by(Match.id)
        return [group.edit_key, group.view_key, *db.session.scalars(tables)]


def replace_links(home):
    edit_key = links(home)[0]
    with home.running() as app:
        phone = Phone(app)
        for link in ("watch", "score"):
            share = phone.open(f"/g/{edit_key}/share?link={link}")
            phone.post(f"/g/{edit_key}/share/replace", share.inputs("main form") | {"link": link})


def backup(home, name):
    assert home.command("backup", home.folder / name).exit_code == 0
    return home.folder / name


def restore(home, file):
    restored = home.command("restore", file)
    assert restored.exit_code == 0, restored.output
    return restored.stdout


def test_links_that_were_replaced_after_the_backup_stay_replaced(played):
    old, file = links(played), backup(played, "old")
    assert "newer links" not in restore(played, file)
    replace_links(played)
    new = links(played)
    shutil.rmtree(played.folder / "backups")
    assert "1 group keeps newer links" in restore(played, file)
    assert (links(played), set(old) & set(new)) == (new, set())


def test_trying_one_backup_after_another_keeps_the_newest_links(played):
    first = backup(played, "first")
    replace_links(played)
    second = backup(played, "second")
    replace_links(played)
    newest = links(played)
    shutil.rmtree(played.folder / "backups")
    for file in (first, second):
        restore(played, file)
    assert links(played) == newest


def test_a_backup_that_is_newer_than_the_database_keeps_its_own_links(played, tmp_path):
    stale = ("--data-dir", tmp_path / "other computer")
    played.command("restore", backup(played, "old"), *stale)
    replace_links(played)
    played.command("restore", backup(played, "new"), *stale)
    assert links(played)[0] in played.command("groups", *stale).stdout


def test_with_the_database_lost_the_last_backup_gives_the_links_and_the_host_is_told(played):
    file = backup(played, "old")
    replace_links(played)
    new = links(played)
    played.database.write_text("rot")
    assert "the old one works again" in restore(played, file)
    assert links(played) == new


def test_a_match_that_comes_back_gets_no_key_that_was_replaced(played):
    old_table_key, file = links(played)[2], backup(played, "old")
    with played.running() as app, app.app_context(), transaction():
        db.session.execute(delete(Match))
    replace_links(played)
    restore(played, file)
    assert links(played)[2] != old_table_key


def test_a_match_that_is_moved_back_opens_with_neither_groups_table_key(played):
    at_home, file = links(played)[2], backup(played, "old")
    with played.running() as app, app.app_context():
        match = db.session.get(Match, 1)
        move_match(match, create_group("Klubben"))
        away = match.table_key
    restore(played, file)
    with played.running() as app, app.app_context():
        assert [admit(at_home), admit(away)] == [None, None]


def test_a_backup_from_the_first_release_gets_the_newer_links_too(home):
    FIRST_RELEASE.fill(home.environment)
    replace_links(home)
    new, [file] = links(home), home.folder.glob("backups/*-before-upgrade.sqlite3")
    restore(home, file)
    assert links(home)[:2] == new[:2]
    assert FIRST_RELEASE.key != new[0]


def test_a_backup_that_is_copied_in_by_hand_gets_the_newer_links_too(played):
    file = backup(played, "old")
    replace_links(played)
    new = links(played)
    shutil.copyfile(file, played.database)
    assert links(played) == new


def test_the_start_after_a_restore_takes_no_links_from_an_older_backup(played):
    file = backup(played, "old")
    replace_links(played)
    links(played)  # This start makes a backup.
    folder = played.folder / "backups"
    before_the_last_change = shutil.copytree(folder, played.folder / "kept")
    replace_links(played)
    newest = links(played)
    restore(played, file)
    for gone in (folder, *played.folder.glob("replaced-*")):
        shutil.rmtree(gone)
    before_the_last_change.rename(folder)
    assert links(played) == newest
