"""Clocks, networks, terminals and databases as they really are."""

import shutil
import socket
import sqlite3
import sys
import time
import venv
from contextlib import ExitStack
from functools import partial

import pytest
from sqlalchemy import text

import environment
from scorepad.cli.announcing import qr_code
from scorepad.hosting.addresses import default_routes, ranked
from scorepad.hosting.errors import StartError
from scorepad.hosting.settings import Settings
from scorepad.storage.database import db
from tests.support.api import Api
from tests.support.load import Remote
from tests.support.matches import document, points
from tests.support.server import SCOREPAD, Server, linux_only
from tests.support.site import app_for, environment_for

DAY = 24 * 3600


@pytest.mark.parametrize(("ago", "is_renewed"), [(-5, False), (60, False), (399 * DAY, True)])
def test_a_cookie_is_believed_whatever_the_clock_and_renewed(phone, monkeypatch, ago, is_renewed):
    then = time.time() - ago
    with monkeypatch.context() as earlier:
        earlier.setattr("itsdangerous.TimestampSigner.get_timestamp", lambda _: int(then))
        phone.start().press("Norsk")
    front = phone.open("/")
    assert front.html.select(".resume")
    renewed = front.response.headers.getlist("Set-Cookie")
    assert [f"Max-Age={400 * DAY}" in cookie for cookie in renewed] == [True, True] * is_renewed


ADAPTERS = {
    "192.168.56.1": "vboxnet0",
    "172.17.0.1": "docker0",
    "100.101.1.2": "tailscale0",
    "192.168.122.1": "virbr0",
    "127.0.0.1": "lo",
    "172.20.10.2": "en0",
}
ROUTES = {
    "linux": "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\n"
    "docker0\t00000000\t00000000\t0003\t0\t0\t0\t00000080\t0\t0\t0\n"
    "en0\t00000000\t010A14AC\t0003\t0\t0\t600\t00000000\t0\t0\t0\n",
    "darwin": "   route to: default\n    gateway: 172.20.10.1\n  interface: en0\n",
    "win32": "Nettverksmål  Nettverksmaske  Gateway  Grensesnitt  Metrikk\r\n"
    "          0.0.0.0          0.0.0.0     192.168.56.9     192.168.56.1    281\r\n"
    "          0.0.0.0          0.0.0.0      172.20.10.1      172.20.10.2     35\r\n"
    "          0.0.0.0          0.0.0.0      172.20.10.1  Standard\r\n",
}


@pytest.mark.parametrize("platform", ROUTES)
def test_the_default_routes_address_comes_first(platform):
    addresses = ranked(ADAPTERS, default_routes(ROUTES[platform], platform))
    assert (addresses[0], addresses[-1], len(addresses)) == ("172.20.10.2", "100.101.1.2", 5)


def test_the_qr_code_has_a_white_border_on_any_terminal():
    white_on_black = "\x1b[38;5;231m\x1b[48;5;16m"
    assert all(line.startswith(white_on_black) for line in qr_code("http://a").splitlines())
    assert qr_code("http://a").startswith(f"{white_on_black}█████")


def test_the_settings_file_is_read_as_notepad_saves_it_and_the_environment_wins(home):
    lines = ["# Ours", '  scorepad_backup_dir = "/Åsas sky" ', "SCOREPAD_PROXIES=1", ""]
    (home.folder / "settings.txt").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    settings = Settings.from_environment(home.environment | {"SCOREPAD_PROXIES": "2"})
    assert (settings.backup_dir.name, settings.proxies) == ("Åsas sky", 2)


@pytest.mark.parametrize(
    ("line", "says"), [("SCOREPAD_PASWORD=hunter2", "can't hold"), ("hunter2", "NAME=value")]
)
def test_a_slip_in_the_settings_file_stops_the_start(home, line, says):
    (home.folder / "settings.txt").write_text(line)
    with pytest.raises(StartError, match=says) as stopped:
        Settings.from_environment(home.environment)
    assert "hunter2" not in str(stopped.value)


def test_a_sqlite_that_is_too_old_stops_the_start(home, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "needs SQLite 3.35" in home.command("groups").stderr


@pytest.mark.only_on("sqlite")
def test_a_commit_asks_macos_to_reach_the_disk(group):
    assert db.session.scalar(text("PRAGMA fullfsync")) == 1


@pytest.mark.only_on("postgresql")
def test_a_postgresql_made_without_an_encoding_keeps_any_name(engine, postgres, tmp_path):
    url = postgres.new_database("ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
    api = Api.for_new_group(app_for(environment_for(tmp_path, DATABASE_URL=url)))
    match = api.start(document(points(8, 4, note="å♠🂡"), sides=[["Åsa"], ["Bjørn"]]))
    saved = api(f"GET {match}").json
    assert (saved["sides"], saved["deals"][0]["note"]) == ([["Åsa"], ["Bjørn"]], "å♠🂡")


@linux_only
@pytest.mark.parametrize("most", [256, pytest.param(4096, marks=pytest.mark.slow)])
def test_270_connections_are_no_trouble_with_macos_limit_of_256_files(home, most):
    server = Server(home.environment, ["prlimit", f"--nofile=256:{most}", *SCOREPAD])
    with server, ExitStack() as crowd:
        address = ("127.0.0.1", server.port)
        first, *_ = [crowd.enter_context(socket.create_connection(address)) for _ in range(270)]
        Remote(server).endless_match()
        if most > 256:  # Or it has had to make room.
            first.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert first.recv(12) == b"HTTP/1.1 200"
    assert "Traceback" not in server.log.read_text()


@linux_only
def test_an_environment_whose_python_is_gone_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setattr(environment, "_VENV", tmp_path)
    monkeypatch.setattr(environment, "_PYTHON", python := tmp_path / "bin/python")
    monkeypatch.setattr(environment, "_install", lambda _: None)
    monkeypatch.setattr(environment.subprocess, "call", (asked := []).append)
    environment.prepared_python()
    python.parent.mkdir()
    python.symlink_to(tmp_path / "gone")
    environment.prepared_python()
    assert asked == [[sys.executable, "-m", "venv", "--clear", str(tmp_path)]] * 2


@linux_only
@pytest.mark.parametrize("relocate", [shutil.move, partial(shutil.copytree, symlinks=True)])
def test_a_folder_that_was_moved_or_copied_gets_a_new_environment(tmp_path, monkeypatch, relocate):
    done = []

    def make(command):
        done.append("made")
        venv.create(command[-1], clear=True, symlinks=True)

    def install(_project):
        """What pip leaves: the clone's path, and a folder of templates with the package's name."""
        done.append("installed")
        [packages] = environment.ROOT.glob(".venv/lib/*/site-packages")
        (packages / "scorepad.pth").write_text(str(environment.ROOT))
        for name in ("scorepad", "pip"):
            (packages / name).mkdir(exist_ok=True)

    def start_in(root):
        monkeypatch.setattr(environment, "ROOT", root)
        monkeypatch.setattr(environment, "_VENV", root / ".venv")
        monkeypatch.setattr(environment, "_PYTHON", root / ".venv/bin/python")
        done.clear()
        environment.prepared_python()
        return done

    monkeypatch.setattr(environment.subprocess, "call", make)
    monkeypatch.setattr(environment, "_install", install)
    old, new = tmp_path / "old", tmp_path / "new"
    (old / "scorepad").mkdir(parents=True)
    for name in ("pyproject.toml", "scorepad/__init__.py"):
        (old / name).touch()
    start_in(old)
    assert start_in(old) == []
    relocate(old, new)
    assert start_in(new) == ["made", "installed"]
    assert start_in(new) == []


def test_a_missing_compiler_is_not_blamed_on_the_internet():
    assert "internet" not in environment.advice_on("ERROR: Failed building wheel for regex")
    assert "internet" in environment.advice_on("NewConnectionError(…)\nNo matching distribution")
