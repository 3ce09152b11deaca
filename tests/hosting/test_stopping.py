"""After a clean stop, the database's one file holds everything."""

import shutil
import signal

import pytest

from scorepad.hosting.backups.database_file import examine, wal_of
from tests.support.load import Remote
from tests.support.server import Gunicorn, Server, linux_only
from tests.support.slow import slow_except

pytestmark = linux_only


@pytest.fixture
def as_in_a_terminal():
    """Under nohup, a server would inherit the order to ignore SIGHUP, and rightly obey it."""
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, before)


@pytest.mark.usefixtures("as_in_a_terminal")
@pytest.mark.parametrize("how", slow_except(["SIGINT", "SIGTERM", "SIGHUP"], "SIGTERM"))
def test_a_stop_leaves_a_whole_file_and_a_backup_of_it(home, how):
    with Server(home.environment) as server:
        Remote(server).endless_match()
        assert server.stop(getattr(signal, how)) == 0
    assert not wal_of(home.database).exists()
    assert [examine(each).matches for each in (home.database, *home.backups())] == [1, 1]
    assert server.log.read_text() == ""


@pytest.mark.slow
def test_gunicorn_and_commands_leave_a_whole_file_too(home, tmp_path):
    with Gunicorn(home.environment) as server:
        Remote(server).endless_match()
    assert examine(shutil.copyfile(home.database, tmp_path / "copy")).matches == 1
    home.command("demo", "--matches", 2)
    assert not wal_of(home.database).exists()
