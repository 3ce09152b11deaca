"""A start that can't succeed says how to fix it."""

import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from tests.support.load import Remote
from tests.support.server import Gunicorn, linux_only
from tests.support.site import environment_for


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
