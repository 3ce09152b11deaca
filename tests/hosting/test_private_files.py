"""No file that holds a key is open to the computer's other users."""

import os
import stat

import pytest

from tests.support.server import linux_only

pytestmark = linux_only


@pytest.fixture(autouse=True)
def usual_umask():
    earlier = os.umask(0o022)
    yield
    os.umask(earlier)


def modes_in(folder):
    files = [path for path in folder.rglob("[!.]*") if path.is_file()]
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in files}


def test_a_new_database_and_all_beside_it_are_private_in_a_folder_that_the_host_made(home):
    with home.running() as app:
        home.play(app)
        home.command("backup", home.folder / "by-hand")
        modes = modes_in(home.folder)
    assert {"scorepad.sqlite3-wal", "scorepad.sqlite3-shm", "by-hand"} < set(modes)
    assert set(modes.values()) == {0o600}


def test_a_start_closes_the_files_that_were_open_to_everyone(played):
    (played.folder / "settings.txt").write_text("SCOREPAD_PROXIES=0")
    with played.running() as earlier:
        played.play(earlier)  # So that there is a WAL.
        for path in played.folder.rglob("*"):
            path.chmod(0o644 if path.is_file() else 0o755)
        with played.running():
            modes = modes_in(played.folder)
    assert {"scorepad.sqlite3-wal", "settings.txt", played.backups()[0].name} < set(modes)
    assert set(modes.values()) == {0o600}


def test_a_database_that_the_host_shares_with_a_group_of_users_stays_shared(played):
    played.database.chmod(0o660)
    with played.running():
        assert modes_in(played.folder)[played.database.name] == 0o660
