"""`scorepad check` exits 1 only if something needs doing."""

import shutil
import signal

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from scorepad.hosting import checkup, health
from tests.support.server import Server, linux_only


def to_do(home):
    checked = home.command("check")
    found = [line for line in checked.stdout.splitlines() if line.startswith("To do")]
    assert checked.exit_code == bool(found), checked.output
    return " ".join(found)


def test_all_is_well_and_each_thing_is_told(played):
    checked = played.command("check")
    assert checked.exit_code == 0
    for told in ("1 group and 1 match", "Nothing has changed", "free space", "phones", "HTTPS"):
        assert told in checked.stdout


def test_a_new_scorepad_needs_nothing_and_gets_no_database(home):
    assert (to_do(home), home.database.exists()) == ("", False)


def test_a_backup_folder_that_is_not_there_needs_doing_before_any_start(home):
    home.environment["SCOREPAD_BACKUP_DIR"] = str(home.folder / "bakcups")
    assert "There is no folder" in to_do(home)


def test_a_backup_that_could_not_be_written_needs_doing(played):
    shutil.rmtree(played.folder / "backups")
    (played.folder / "backups").write_text("not a folder")
    with played.running():
        assert "The backup failed" in to_do(played)


def test_an_old_backup_needs_doing_only_once_something_has_changed(played):
    played.backups()[0].rename(played.folder / "backups/scorepad-0001-2020-01-01.sqlite3")
    assert to_do(played) == ""
    played.command("demo", "--matches", 1)
    assert "from 2020-01-01" in to_do(played)


def test_a_backup_that_is_damaged_or_gone_needs_doing(played):
    played.backups()[0].write_text("rot")
    assert "is damaged" in to_do(played)
    shutil.rmtree(played.folder / "backups")
    assert "There is no backup" in to_do(played)


def test_a_disk_that_is_nearly_full_needs_doing(played, monkeypatch):
    monkeypatch.setattr(checkup, "LEAST_ROOM", shutil.disk_usage(played.folder).total)
    assert "Make room" in to_do(played)


def test_the_address_is_the_running_servers_or_the_public_one(played):
    with Server(played.environment) as server:
        assert f"at {server.url}/ only" in played.command("check").stdout
    assert "Scorepad is stopped" in played.command("check").stdout
    played.environment["SCOREPAD_PUBLIC_URL"] = "https://scores.example.org"
    assert "open https://scores.example.org/\nIt uses HTTPS" in played.command("check").stdout


@linux_only
def test_a_running_server_is_asked_whether_it_answers(played, monkeypatch):
    played.environment["SCOREPAD_PUBLIC_URL"] = "https://scores.example.org"
    with Server(played.environment) as server:
        assert "is running, and answers" in played.command("check").stdout
        played.database.rename(played.folder / "moved")
        assert "gave status 503" in to_do(played)
        (played.folder / "moved").rename(played.database)
        server.process.send_signal(signal.SIGSTOP)
        monkeypatch.setattr(health, "PATIENCE", 0.1)
        assert f"{server.url}/, but doesn't work there (timed out)" in to_do(played)


@pytest.mark.only_on("postgresql")
def test_postgresql_is_asked_whether_it_answers(new_site):
    site = new_site()
    assert "database answers" in CliRunner(env=site).invoke(main, ["check"]).stdout
    site["SCOREPAD_DATABASE_URL"] = site["SCOREPAD_DATABASE_URL"].replace("?", "_gone?")
    assert CliRunner(env=site).invoke(main, ["check"]).exit_code == 1
