"""Nothing here reaches the system: the home folder is a scratch one, and the PATH holds fakes."""

import plistlib
import shlex
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from scorepad.hosting.service import service_for
from scorepad.hosting.settings import Settings
from tests.support.server import linux_only
from tests.support.site import environment_for

ANALYZE = shutil.which("systemd-analyze")
FAKE = '#!/bin/sh\necho "${0##*/} $*" >> "$HOME/asked"\necho "$ANSWER"\nexit "${STATUS:-0}"\n'


@pytest.fixture
def user(home, tmp_path):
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


@linux_only
def test_print_changes_nothing_and_shows_no_secret(user, tmp_path):
    user.environment |= {"SCOREPAD_PASSWORD": "hunter2", "SCOREPAD_PROXIES": "1"}
    before = sorted(tmp_path.rglob("*"))
    shown = user.command("service", "install", "--print", "--data-dir", tmp_path / "new").stdout
    assert f"serve --lan --port 8000 --data-dir {tmp_path / 'new'}\n" in shown
    assert ("SCOREPAD_PROXIES=1" in shown, "hunter2" in shown) == (True, False)
    assert sorted(tmp_path.rglob("*")) == before


@linux_only
def test_install_status_and_remove(user):
    assert "not installed" in user.command("service", "status").stdout
    assert user.command("service", "install", "--port", 8123).exit_code == 0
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
