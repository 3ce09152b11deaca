"""The server backs itself up, and a backup that fails stops nothing."""

import shutil
import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import text

from scorepad.app import backup_scheduler_of
from scorepad.hosting.backups.database_file import WAL_LIMIT, checkpoint, examine, wal_of
from scorepad.hosting.backups.folder import Backup, Backups, today, worth_keeping
from scorepad.storage.database import db, transaction
from tests.support.phone import Phone
from tests.support.server import linux_only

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
            backup_scheduler_of(app).make_round(today() + day * DAY, time.monotonic())
            return [examine(each).matches for each in home.backups()]

        assert matches_in_backups_on(0) == []
        home.play(app)
        assert matches_in_backups_on(0) == [1]
        home.play(app)
        assert [matches_in_backups_on(day) for day in (0, 1, 2)] == [[1], [1, 2], [1, 2]]


def matches_in_backups_after_a_round(home, app, minute):
    backup_scheduler_of(app).make_round(today(), minute * 60)
    return [examine(each).matches for each in home.backups()]


def test_a_pause_after_a_write_brings_a_backup(played):
    with played.running() as app:
        played.play(app)
        found = [matches_in_backups_after_a_round(played, app, minute) for minute in (1, 2, 3, 9)]
    assert found == [[1], [1], [1, 2], [1, 2]]


def test_play_with_no_pause_is_backed_up_each_half_hour(played):
    with played.running() as app:
        for minute in range(31):
            played.play(app)
            found = matches_in_backups_after_a_round(played, app, minute)
            assert found == ([1] if minute < 30 else [1, 32])


def test_backups_in_pauses_replace_only_each_other_and_the_next_start_makes_one_that_lasts(played):
    with played.running() as app:
        for minute in range(0, 50, 10):
            played.play(app)
            matches_in_backups_after_a_round(played, app, minute)
            found = matches_in_backups_after_a_round(played, app, minute + 2)
        assert (found, played.backups()[-1].name.endswith("-interim.sqlite3")) == ([1, 6], True)
    with played.running():
        names = [each.name for each in played.backups()]
    assert names == [f"scorepad-{number}-{today()}.sqlite3" for number in ("0001", "0007")]


def test_two_years_of_days_leave_a_week_of_days_and_a_year_of_months():
    kept = set()
    for number in range(730):
        new = Backup(number, date(2025, 1, 1) + number * DAY, number in (100, 400), Path())
        kept = worth_keeping(sorted({new, *kept}, reverse=True))
    week = [date(2026, 12, day) for day in range(25, 32)]
    months = [date(2026, month, 1) - DAY for month in range(1, 13)]
    before_upgrade = date(2026, 2, 5)
    assert sorted(each.day for each in kept) == sorted([before_upgrade, *months, *week])


def test_a_server_that_is_used_two_months_a_year_keeps_backups_for_one_year():
    summers = [date(year, 7, 1) + day * DAY for year in range(2020, 2027) for day in range(62)]
    kept = set()
    for number, day in enumerate(summers):
        kept = worth_keeping(
            sorted({Backup(number, day, number == 0, Path()), *kept}, reverse=True)
        )
    assert min(each.day for each in kept) == date(2025, 8, 31)


def test_backups_that_stay_behind_in_the_data_folder_go_after_a_year_too(played, tmp_path):
    played.backups()[0].rename(played.folder / "backups/scorepad-0001-2020-01-01.sqlite3")
    played.environment["SCOREPAD_BACKUP_DIR"] = str(tmp_path)
    left = []
    for _ in range(3):
        with played.running() as app:
            left.append(len(played.backups()))
            played.play(app)
    assert left == [1, 1, 0]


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
    drive = played.folder / "drive"
    played.environment["SCOREPAD_BACKUP_DIR"] = str(drive / "synced")
    with played.running() as app:
        played.play(app)
        assert f"There is no folder {drive / 'synced'}" in caplog.text
        assert not drive.exists()
        assert "The last backup failed" in Phone(app).open("/").text
        assert "backup" not in Phone(app).open("http://table.test/").text
        checked = played.command("check")
        assert (checked.exit_code, "To do: No backup can be" in checked.output) == (1, True)

        (drive / "synced").mkdir(parents=True)
        backup_scheduler_of(app).make_round(today(), time.monotonic() + 3600)
        assert [examine(each).matches for each in drive.glob("synced/*")] == [2]
        assert "backup" not in Phone(app).open("/").text
        assert played.command("check").exit_code == 0


@linux_only
def test_the_empty_folder_that_an_unplugged_drive_leaves_gets_no_backups(played):
    mounted = played.folder / "usb"
    played.environment["SCOREPAD_BACKUP_DIR"] = str(mounted)
    elsewhere = "/var/tmp" if played.folder.is_relative_to("/dev/shm") else "/dev/shm"
    with TemporaryDirectory(dir=elsewhere) as another_disk:
        mounted.symlink_to(another_disk)
        with played.running():
            assert "same disk" not in played.command("check").stdout
    mounted.unlink()
    mounted.mkdir()
    with played.running():
        checked = played.command("check")
    assert (checked.exit_code, f"drive that was at {mounted}" in checked.stdout) == (1, True)
    assert list(mounted.iterdir()) == []


def test_another_folders_database_never_replaces_a_backup(played, tmp_path):
    good = tmp_path / "good.db"
    assert [played.command("backup", good).exit_code for _ in range(2)] == [0, 0]
    before, wrong = good.read_bytes(), ("--data-dir", tmp_path)
    for command, why in ((["groups"], "is empty"), (["demo", "--matches=1"], "none of the groups")):
        played.command(*command, *wrong)
        refused = played.command("backup", good, *wrong)
        assert (refused.exit_code, why in refused.stderr, good.read_bytes()) == (1, True, before)


def test_a_checkpoint_runs_only_when_nobody_is_writing(played, tmp_path):
    def matches_in_the_file_alone_after_a_checkpoint():
        checkpoint(played.database)
        return examine(shutil.copyfile(played.database, tmp_path / "copy")).matches

    with played.running() as app, closing(sqlite3.connect(played.database)) as writer:
        played.play(app)
        writer.execute("BEGIN IMMEDIATE")
        assert matches_in_the_file_alone_after_a_checkpoint() == 1
        writer.rollback()
        assert matches_in_the_file_alone_after_a_checkpoint() == 2


def test_the_wal_stays_small_without_sqlites_own_checkpoints(home):
    with home.running() as app, app.app_context():
        assert db.session.scalar(text("PRAGMA wal_autocheckpoint")) == 0
        sizes = []
        for number in range(12):
            with transaction():
                db.session.execute(text(f"CREATE TABLE t{number} AS SELECT zeroblob(1500000)"))
            sizes.append(wal_of(home.database).stat().st_size)
    assert WAL_LIMIT < max(sizes) < 2 * WAL_LIMIT
