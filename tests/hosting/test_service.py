"""Nothing here reaches the system: the home folder is a scratch one, and the PATH holds fakes."""

import plistlib
import shlex
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from scorepad.hosting import health
from scorepad.hosting.service import Service, service_for
from scorepad.hosting.settings import Settings
from tests.support.server import Server, linux_only
from tests.support.site import environment_for

ANALYZE = shutil.which("systemd-analyze")
FAKE = '#!/bin/sh\necho "${0##*/} $*" >> "$HOME/asked"\necho "$ANSWER"\nexit "${STATUS:-0}"\n'
# After `bootout`, launchd refuses `bootstrap` for a while: here, once.
LAUNCHCTL = """#!/bin/sh
read -r state < "$HOME/agent"
case "$1 $state" in
  "bootout running") echo stopping > "$HOME/agent" ;;
  "bootstrap stopping") echo gone > "$HOME/agent"; exit 5 ;;
  "bootstrap gone") echo running > "$HOME/agent" ;;
esac
"""


@pytest.fixture
def user(home, tmp_path, monkeypatch):
    monkeypatch.setattr(health, "TIME_TO_START", 0.2)
    (tmp_path / "bin").mkdir()
    for name in ("systemctl", "loginctl"):
        (tmp_path / "bin" / name).write_text(FAKE)
        (tmp_path / "bin" / name).chmod(0o755)
    home.environment |= {
        "HOME": str(tmp_path),
        "PATH": str(tmp_path / "bin"),
        "XDG_CONFIG_HOME": str(tmp_path / "config"),
        "SUDO_USER": None,
    }
    home.unit, home.asked = tmp_path / "config/systemd/user/scorepad.service", tmp_path / "asked"
    return home


@pytest.fixture
def started_by_the_system(user, monkeypatch):
    """The fakes start nothing, so a real server is started once they have been called."""
    server, install = Server(environment_for(user.folder)), Service.install

    def install_and_start(service):
        install(service)
        server.start()

    monkeypatch.setattr(Service, "install", install_and_start)
    monkeypatch.setattr(health, "TIME_TO_START", 30)
    yield
    server.kill()


@linux_only
def test_print_changes_nothing_and_shows_no_secret(user, tmp_path):
    user.environment |= {"SCOREPAD_PASSWORD": "hunter2", "SCOREPAD_PROXIES": "1"}
    before = sorted(tmp_path.rglob("*"))
    shown = user.command("service", "install", "--print", "--data-dir", tmp_path / "new").stdout
    assert f"serve --lan --port 8000 --data-dir {tmp_path / 'new'}\n" in shown
    assert ("SCOREPAD_PROXIES=1" in shown, "hunter2" in shown) == (True, False)
    assert sorted(tmp_path.rglob("*")) == before


@linux_only
@pytest.mark.usefixtures("started_by_the_system")
def test_install_status_and_remove(user):
    assert "not installed" in user.command("service", "status").stdout
    installed = user.command("service", "install", "--port", 8123)
    assert (installed.exit_code, "Scorepad is running" in installed.stdout) == (0, True)
    assert f'--port 8123 --data-dir "{user.folder}"' in user.unit.read_text()
    assert "enable-linger" in user.asked.read_text()
    assert "systemctl --user enable scorepad.service" in user.asked.read_text()
    for state, status in (("running", 0), ("auto-restart", 1)):
        user.environment["ANSWER"] = f"SubState={state}"
        assert user.command("service", "status").exit_code == status
    assert [user.command("service", "remove").exit_code for _ in range(2)] == [0, 0]
    assert user.asked.read_text().endswith("disable --now scorepad.service\n")
    assert (user.unit.exists(), (user.folder / "secret-key").exists()) == (False, True)


@linux_only
def test_the_service_gets_the_terminals_settings(user, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (user.folder / "settings.txt").write_text(
        "# Mine\nSCOREPAD_PROXIES=2\nSCOREPAD_PASSWORD=before"
    )
    user.environment |= {"SCOREPAD_BACKUP_DIR": "synced", "SCOREPAD_PASSWORD": '"50% #1 å"'}
    user.command("service", "install")
    monkeypatch.undo()
    found = Settings.from_environment(environment_for(user.folder))
    assert (found.backup_dir, found.password, found.proxies) == (
        tmp_path / "synced",
        '"50% #1 å"',
        2,
    )
    assert (user.folder / "settings.txt").stat().st_mode & 0o077 == 0


@linux_only
def test_an_install_that_the_system_refuses_says_why_and_leaves_no_service(user):
    user.environment |= {"STATUS": "1", "ANSWER": "Failed to connect to bus"}
    refused = user.command("service", "install")
    assert (refused.exit_code, "connect to bus" in refused.stderr) == (1, True)
    assert not user.unit.exists()


@linux_only
def test_a_server_in_a_window_is_not_taken_for_a_service_that_never_answers(user):
    with Server(environment_for(user.folder)) as server:
        installed = user.command("service", "install", "--port", server.port)
    assert (installed.exit_code, "is running" in installed.stdout) == (1, False)
    assert "stop it there.\nIts log: journalctl" in installed.stderr


@linux_only
def test_a_running_agent_on_macos_is_started_again_once_it_has_stopped(tmp_path, monkeypatch):
    (tmp_path / "launchctl").write_text(LAUNCHCTL)
    (tmp_path / "launchctl").chmod(0o755)
    (tmp_path / "agent").write_text("running\n")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    service_for(["--lan"], tmp_path, "darwin").install()
    assert (tmp_path / "agent").read_text() == "running\n"


@linux_only
def test_a_folder_that_macos_keeps_agents_out_of_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert service_for([], tmp_path, "darwin").likely_obstacle is None
    monkeypatch.setattr("sys.executable", str(tmp_path / "Downloads/scorepad/.venv/bin/python"))
    assert (
        f"out of {tmp_path / 'Downloads'}." in service_for([], tmp_path, "darwin").likely_obstacle
    )


@pytest.mark.skipif(not ANALYZE, reason="It needs systemd's own checker.")
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "scorepad.service"
    unit.write_text(service_for(["--lan"], tmp_path / 'Åsa\'s "100%" $HOME', "linux").text)
    checked = subprocess.run([ANALYZE, "verify", "--man=no", unit], capture_output=True, text=True)
    assert (checked.returncode, "scorepad" in checked.stderr) == (0, False)
    assert shlex.split(unit.read_text().splitlines()[4])[-1].endswith('Åsa\'s "100%%" $$HOME')


def test_the_files_for_macos_and_windows_hold_any_folders_name(tmp_path):
    folder = tmp_path / "Kari & Åsa <3"
    agent = plistlib.loads(service_for(["--lan"], folder, "darwin").text.encode())
    assert agent["ProgramArguments"][3:] == ["serve", "--lan", "--data-dir", str(folder)]
    task = service_for(["--lan"], folder, "win32")
    arguments = ElementTree.fromstring(task.text.encode(task.encoding)).findtext(".//{*}Arguments")
    assert f'serve --lan --data-dir "{folder}" --log' in arguments
