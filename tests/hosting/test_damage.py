"""A damaged database is reported, with a command to paste that restores it."""

import os
import shlex
import shutil
import sqlite3
from contextlib import closing

import pytest

from scorepad.hosting.backups.database_file import examine, wal_of
from scorepad.hosting.errors import StartError
from tests.support.api import Api, outcome
from tests.support.load import Remote
from tests.support.matches import points
from tests.support.phone import Phone
from tests.support.server import Server, linux_only


def made_anew(home):
    home.command("groups", "--data-dir", home.folder / "..")
    (home.folder.parent / home.database.name).replace(home.database)


MISHAPS = {
    "0 bytes": (lambda home: home.database.write_bytes(b""), "is damaged"),
    "cut short": (lambda home: os.truncate(home.database, 20_000), "is damaged"),
    "not a database": (lambda home: home.database.write_text("hello" * 999), "is damaged"),
    "a corrupt index": (lambda home: home.overwrite_index(), "is damaged"),
    "deleted": (lambda home: home.database.unlink(), "is missing"),
    "made anew": (made_anew, "is empty"),
}


def follow_advice(home, message):
    words = shlex.split(message.splitlines()[-1])
    assert words[1:4] == ["-m", "scorepad", "restore"]
    restored = home.command(*words[3:])
    assert restored.exit_code == 0, restored.output


def matches_in(home):
    with home.running() as app:
        return len(Api(app, home.key)("GET /export").json["matches"])


@linux_only
@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_server_refuses_and_prints_the_command_for_the_newest_good_backup(played, mishap):
    happen, says = MISHAPS[mishap]
    (played.folder / "backups/scorepad-0002-2030-01-01.sqlite3").write_text("newer, but rotten")
    happen(played)
    before = played.database.exists() and played.database.read_bytes()
    with pytest.raises(StartError, match=says) as refused, played.running():
        pass
    for command in (["check"], ["groups"], ["backup", played.folder / "copy"]):
        stopped = played.command(*command)
        assert (stopped.exit_code, says in stopped.output or mishap == "deleted") == (1, True)
        assert "SCOREPAD_DATABASE_URL" not in stopped.output
    follow_advice(played, str(refused.value))
    assert matches_in(played) == 1
    aside = [each.read_bytes() for each in played.folder.glob("replaced-*/scorepad.sqlite3")]
    assert aside == ([] if before is False else [before])


def test_an_empty_file_is_refused_with_no_backup_too(home):
    home.database.touch()
    assert "To begin anew, move the database" in home.command("groups").stderr


def test_a_database_whose_groups_were_erased_starts(played):
    with closing(sqlite3.connect(played.database)) as connection:
        connection.executescript("PRAGMA foreign_keys = ON; DELETE FROM groups")
    assert "no groups" in played.command("groups").stdout


@linux_only
def test_a_backup_copied_in_beside_an_old_wal_is_noticed_and_comes_to_no_harm(played):
    with Server(played.environment) as server:
        Remote(server).endless_match()
    assert wal_of(played.database).stat().st_size
    shutil.copyfile(played.backups()[0], played.database)
    follow_advice(played, played.command("groups").stderr)
    assert (matches_in(played), examine(played.database).matches) == (1, 1)


def test_restore_refuses_while_a_server_runs(played):
    with played.running() as app:
        played.play(app)
        refused = played.command("restore", played.backups()[0])
        assert (refused.exit_code, "Stop it first" in refused.stderr) == (1, True)
    assert "1 group and 1 match" in played.command("restore", played.backups()[0]).stdout
    [aside] = played.folder.glob("replaced-*/*")
    assert (examine(played.database).matches, examine(aside).matches) == (1, 2)


def test_restore_checks_the_file_and_changes_nothing_if_it_is_no_good(played, tmp_path):
    good, before = played.backups()[0].read_bytes(), played.database.read_bytes()
    files = {"short": good[:30_000], "export": b'{"format": 1}', "nothing": b"", "newer": good}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    for name, change in {
        "newer": "UPDATE alembic_version SET version_num = '9999'",
        "foreign": "CREATE TABLE recipes (name)",
    }.items():
        with closing(sqlite3.connect(tmp_path / name)) as connection:
            connection.executescript(change)
    reasons = dict.fromkeys(files, "is damaged") | {
        "newer": "newer Scorepad",
        "foreign": "holds no groups",
        "absent": "No such file",
    }
    for name, why in reasons.items():
        refused = played.command("restore", tmp_path / name)
        assert (refused.exit_code, why in refused.stderr) == (1, True), name
    assert (played.database.read_bytes(), [*played.folder.glob("replaced*")]) == (before, [])


@linux_only
@pytest.mark.slow
def test_a_killed_servers_database_is_restored_together_with_its_wal(home, tmp_path):
    with Server(home.environment) as server:
        Remote(server).endless_match()
    restored = home.command("restore", home.database, "--data-dir", tmp_path / "new")
    assert "1 group and 1 match" in restored.stdout


@linux_only
def test_with_its_folder_deleted_a_server_saves_nothing_but_lets_groups_download(home):
    with home.running() as app:
        api = home.play(app)
        shutil.rmtree(home.folder)
        home.folder.mkdir()
        refused = api(f"PUT {api.match}/deals/2", points(1, 2))
        assert (outcome(refused), "or gone" in refused.text) == ((503, "unavailable"), True)
        assert api.client.get("/healthz").status_code == 503
        assert len(api(f"GET {api.match}").json["deals"]) == 1
        assert len(api("GET /export").json["matches"]) == 1
    assert not home.database.exists()


def test_damage_under_a_running_server_is_named_and_fails_the_health_check(played, caplog):
    with played.running() as app:
        played.overwrite_index()
        phone = Phone(app)
        phone.open(f"/g/{played.key}/")
        refused = phone.start("Kari", "Ola")
        assert (refused.status, "damaged" in refused.errors[0]) == (503, True)
        assert phone.client.get("/healthz").status_code == 503
    assert ("scorepad check" in caplog.text, "Traceback" in caplog.text) == (True, False)


def test_a_database_of_another_users_is_named_as_that(played, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, _: path != played.database)  # Root may do all.
    assert f"no permission to read and write {played.database}" in played.command("groups").stderr


def test_a_journal_that_another_process_deletes_meanwhile_does_not_stop_a_start(
    played, monkeypatch
):
    journal, access = played.database.with_name(f"{played.database.name}-journal"), os.access
    journal.touch()

    def access_after_the_deletion(path, mode):
        if path == journal:
            journal.unlink()
        return access(path, mode)

    monkeypatch.setattr(os, "access", access_after_the_deletion)
    assert (played.command("groups").exit_code, journal.exists()) == (0, False)


@pytest.mark.parametrize("content", [b"", b"\0" * 43, b"\xff\xfe"])
def test_a_lost_secret_key_is_made_anew_with_no_hard_link(played, content, caplog, monkeypatch):
    monkeypatch.delattr(os, "link")
    (played.folder / "secret-key").write_bytes(content)
    with played.running() as app:
        assert Phone(app).start().totals == [0, 0]
    assert "secret-key was empty or damaged" in caplog.text
