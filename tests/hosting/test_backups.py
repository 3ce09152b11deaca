"""It backs itself up, and a backup that fails stops nothing."""

import time
from datetime import date, timedelta
from pathlib import Path

from scorepad.app import caretaker_of
from scorepad.hosting.storage.backups import Backup, Backups, today, worth_keeping
from scorepad.hosting.storage.database_file import examine
from tests.support.phone import Phone

DAY = timedelta(days=1)


def test_a_start_backs_up_only_what_has_changed(played):
    [first] = played.backups()
    assert (first.name, examine(first).matches) == (f"scorepad-0001-{today()}.sqlite3", 1)
    with played.running() as app:
        assert played.backups() == [first]
        played.play(app)
    with played.running():
        assert [examine(each).matches for each in played.backups()] == [1, 2]


def test_a_running_server_backs_up_its_first_group_and_then_once_a_day(home):
    with home.running() as app:

        def matches_in_backups_on(day):
            caretaker_of(app).make_round(today() + day * DAY, time.monotonic())
            return [examine(each).matches for each in home.backups()]

        assert matches_in_backups_on(0) == []
        home.play(app)
        assert matches_in_backups_on(0) == [1]
        home.play(app)
        assert [matches_in_backups_on(day) for day in (0, 1, 2)] == [[1], [1, 2], [1, 2]]


def test_two_years_of_days_leave_a_week_of_days_and_a_year_of_months():
    kept = set()
    for number in range(730):
        new = Backup(number, date(2025, 1, 1) + number * DAY, number == 100, Path())
        kept = worth_keeping(sorted({new, *kept}, reverse=True))
    week = [date(2026, 12, day) for day in range(25, 32)]
    months = [date(2026, month, 1) - DAY for month in range(1, 13)]
    before_upgrade = date(2025, 4, 11)
    assert sorted(each.day for each in kept) == [before_upgrade, *months, *week]


def test_a_wrong_clock_neither_removes_backups_nor_hides_the_newest(played):
    backups = Backups(played.database, played.folder / "backups")
    with played.running() as app:
        for days in (4000, -40):
            played.play(app)
            backups.make(today() + days * DAY)
    assert [contents.matches for _, contents in backups.good_ones()] == [3, 2, 1]


def test_an_old_backup_goes_only_for_a_good_one_and_other_files_stay(played):
    backups = Backups(played.database, played.folder / "backups")
    (mine := backups.folder / "scorepad-mine.sqlite3").write_text("mine")
    with played.running() as app:

        def back_up(day):
            played.play(app)
            return backups.make(day)

        good, rotten = back_up(date(2020, 1, 1)), back_up(date(2020, 1, 2))
        rotten.write_bytes(b"rot" * 999)
        later = [back_up(date(2020, 2, day)) for day in range(1, 9)]
    assert [each.exists() for each in (mine, good, *later[:2])] == [True, True, False, True]


def test_a_failed_backup_stops_no_play_and_the_host_is_told_until_it_works(played, caplog):
    (drive := played.folder / "drive").write_text("not a folder")
    played.environment["SCOREPAD_BACKUP_DIR"] = str(drive / "synced")
    with played.running() as app:
        played.play(app)
        assert f"Can't write to {drive / 'synced'}" in caplog.text
        assert "The last backup failed" in Phone(app).open("/").text
        assert "backup" not in Phone(app).open("http://table.test/").text
        checked = played.command("check")
        assert (checked.exit_code, "To do: The backup failed" in checked.output) == (1, True)

        drive.unlink()
        caretaker_of(app).make_round(today(), time.monotonic() + 3600)
        assert [examine(each).matches for each in drive.glob("synced/*")] == [2]
        assert "backup" not in Phone(app).open("/").text
        assert played.command("check").exit_code == 0


def test_another_folders_database_never_replaces_a_backup(played, tmp_path):
    good = tmp_path / "good.db"
    assert [played.command("backup", good).exit_code for _ in range(2)] == [0, 0]
    before, wrong = good.read_bytes(), ("--data-dir", tmp_path)
    for command, why in ((["groups"], "is empty"), (["demo", "--matches=1"], "none of the groups")):
        played.command(*command, *wrong)
        refused = played.command("backup", good, *wrong)
        assert (refused.exit_code, why in refused.stderr, good.read_bytes()) == (1, True, before)
