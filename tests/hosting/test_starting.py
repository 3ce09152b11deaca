"""A start that can't succeed says how to fix it."""

import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from scorepad.hosting.errors import command_line, for_a_terminal
from scorepad.hosting.settings_file import save_settings, saved_settings
from tests.support.load import Remote
from tests.support.server import Gunicorn, linux_only
from tests.support.site import environment_for

PATHS = [r"D:\backups\new", r"\\nas\share", "E:\\"]
PASSWORDS = ["ace #1", 'say "hi"', "'tis", "${HOME}", "100%", "a=b;c"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://db/scorepad"),
        ("DATABASE_URL", "scorepad.db"),
        ("DATABASE_URL", "postgresql://kari:hunter2@/scorepad?host=/nowhere"),
        ("DATABASE_URL", "sqlite:////nowhere/scorepad.db"),
        ("DATA_DIR", f"{__file__}/data"),
        ("SECRET_KEY", "hunter2"),
        ("PUBLIC_URL", "scores.example.org"),
        ("PUBLIC_URL", "https://example.org/scores"),
        ("PUBLIC_URL", "https://kari:hunter2@example.org"),
        ("PASSWORD", "1234"),
        ("MAX_STREAMS", "10,000"),
        ("PROXIES", "yes"),
        ("RATE_LIMITS", "10/hour"),
        ("RATE_LIMIT_STORE", "somewhere"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_wrong_setting_is_named_and_no_secret_is_shown(tmp_path, name, value):
    environment = environment_for(tmp_path, **{"RATE_LIMITS": "on", name: value})
    stopped = CliRunner(env=environment).invoke(main, ["groups"])
    assert stopped.exit_code == 1
    assert f"SCOREPAD_{name}" in stopped.stderr
    assert "hunter2" not in stopped.stderr


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        stopped = CliRunner(env=environment_for(tmp_path)).invoke(main, ["serve", "--port", port])
    assert stopped.exit_code == 1
    assert f"port {port}" in stopped.stderr
    assert "--port" in stopped.stderr


@pytest.mark.slow
def test_processes_that_start_together_migrate_once_and_agree_on_the_secret_key(new_site):
    # All have imported everything before any is let go, so that they really do start together.
    program = "import scorepad.app; input('ready\\n'); print(scorepad.create_app().secret_key)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0, "env": new_site()}
    starting = [subprocess.Popen([sys.executable, "-c", program], **pipes) for _ in range(4)]
    for process in starting:
        process.stdout.readline()
    for process in starting:
        process.stdin.write(b"\n")
    assert len({process.communicate()[0] for process in starting}) == 1
    assert [process.returncode for process in starting] == [0] * 4


@linux_only
@pytest.mark.slow
def test_gunicorns_access_log_has_no_keys(tmp_path):
    with Gunicorn(environment_for(tmp_path)) as server:
        remote = Remote(server)
        remote(f"GET /matches/{remote.key}")
    assert "GET /api/v1/matches/KEY" in server.log.read_text()


@pytest.mark.parametrize("value", PATHS + PASSWORDS)
@pytest.mark.parametrize("quote", ["", '"'])
def test_a_value_is_read_as_the_host_typed_it(tmp_path, value, quote):
    file = tmp_path / "settings.txt"
    file.write_text(f"SCOREPAD_PASSWORD={quote}{value}{quote}\n")
    assert saved_settings(file) == {"SCOREPAD_PASSWORD": value}


@pytest.mark.parametrize("value", [*PATHS, *PASSWORDS, '"quoted"'])
def test_a_saved_value_is_read_back_the_same(tmp_path, value):
    file = tmp_path / "settings.txt"
    save_settings(file, {"SCOREPAD_PASSWORD": value})
    assert saved_settings(file) == {"SCOREPAD_PASSWORD": value}


@pytest.mark.parametrize(
    ("words", "typed"),
    [
        ([r"C:\Åsa\python.exe", "-m", "--port", "80"], r"C:\Åsa\python.exe -m --port 80"),
        ([r"C:\Kari Ås\python.exe", r"D:\a b"], r"& 'C:\Kari Ås\python.exe' 'D:\a b'"),
        (["py", r"C:\$x", r"C:\a&b(1)", "a,b"], r"py 'C:\$x' 'C:\a&b(1)' 'a,b'"),
        (["py", "Ola's", "Bo\u2019s"], "py 'Ola''s' 'Bo\u2019\u2019s'"),
    ],
)
def test_windows_gets_powershells_quoting(words, typed):
    assert for_a_terminal(words, "win32") == typed


def test_a_service_on_windows_names_the_python_that_shows_its_output(monkeypatch):
    monkeypatch.setattr("sys.executable", "Scripts/pythonw.exe")
    assert command_line("check") == "Scripts/python.exe -m scorepad check"
