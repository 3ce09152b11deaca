"""Installs Scorepad as the user's own service on Linux, macOS or Windows. None needs root."""

import getpass
import plistlib
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

from platformdirs import user_config_path
from platformdirs.unix import Unix

from scorepad.hosting.errors import StartError, cause_of

_PAUSE = 0.25  # Seconds between tries.

_UNIT = """\
[Unit]
Description=Scorepad

[Service]
ExecStart={command}
Restart=always
RestartSec=10

[Install]
WantedBy=default.target
"""
_SYSTEMCTL = ("systemctl", "--user")
_UNIT_NAME = "scorepad.service"

_LABEL = "local.scorepad"
_PROTECTED_FOLDERS = ("Desktop", "Documents", "Downloads", "Library/Mobile Documents")
_TIME_TO_STOP = 30  # Seconds.

# Left to itself, Windows stops a task after three days, and whenever a laptop is unplugged.
_TASK = """\
<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>
    <LogonTrigger><UserId>{user}</UserId></LogonTrigger>
  </Triggers>
  <Principals>
    <Principal id="Host">
      <UserId>{user}</UserId>
      <LogonType>InteractiveToken</LogonType>
    </Principal>
  </Principals>
  <Settings>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>5</Priority>
    <RestartOnFailure><Interval>PT1M</Interval><Count>255</Count></RestartOnFailure>
  </Settings>
  <Actions Context="Host">
    <Exec>
      <Command>"{program}"</Command>
      <Arguments>{arguments}</Arguments>
    </Exec>
  </Actions>
</Task>
"""
_TASK_NAME = ("/TN", "Scorepad")
# Ask PowerShell, since schtasks would answer in the user's language.
_STATE = "(Get-ScheduledTask -TaskName Scorepad).State"


class Step(NamedTuple):
    command: list[str]
    may_fail: bool = False  # As when it stops what isn't running.
    patience: float = 0  # For how many seconds it is tried again if it fails.


@dataclass(frozen=True, kw_only=True)
class Service:
    """One system's service: the file that defines it, and the commands that manage it."""

    file: Path
    text: str
    encoding: str = "utf-8"
    installing: list[Step]
    removing: list[Step]
    status_command: list[str]  # Its output contains `when_running` if the service runs.
    when_running: str
    starts: str
    log: str
    likely_obstacle: str | None = None  # What to tell the host if it doesn't start.

    @property
    def is_installed(self) -> bool:
        return self.file.exists()

    def is_running(self) -> bool:
        return self.when_running in _run(Step(self.status_command, may_fail=True))

    def install(self) -> None:
        """Install and start the service, over any earlier one.

        A first installation that fails leaves nothing behind.
        """
        was_installed = self.is_installed
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.write_text(self.text, self.encoding)
        try:
            for step in self.installing:
                _run(step)
        except StartError:
            if not was_installed:
                with suppress(StartError):
                    self.remove()
                self.file.unlink(missing_ok=True)
            raise

    def remove(self) -> None:
        for step in self.removing:
            _run(step)
        self.file.unlink()


def service_for(options: list[str], data_dir: Path, platform: str = sys.platform) -> Service:
    """Describe the service for this system. `options` are passed to `scorepad serve`."""
    systems = {"linux": user_unit, "darwin": launch_agent, "win32": scheduled_task}
    if platform not in systems:
        raise StartError("Scorepad can start by itself only on Linux, macOS and Windows.")
    arguments = ["-m", "scorepad", "serve", *options, "--data-dir", str(data_dir)]
    return systems[platform](Path(sys.executable), arguments, data_dir / "scorepad.log")


def user_unit(python: Path, arguments: list[str], _log: Path) -> Service:
    """The service on Linux: a systemd user unit."""
    # systemd reads $ as a variable in the arguments, but not in the program's path.
    words = [str(python), *(argument.replace("$", "$$") for argument in arguments)]
    return Service(
        file=Unix().user_config_path / "systemd" / "user" / _UNIT_NAME,
        text=_UNIT.format(command=" ".join(map(_quoted, words))),
        installing=[
            # Without this, a user's units run only while that user is logged in.
            Step(["loginctl", "enable-linger", getpass.getuser()]),
            Step([*_SYSTEMCTL, "daemon-reload"]),
            Step([*_SYSTEMCTL, "enable", _UNIT_NAME]),
            Step([*_SYSTEMCTL, "restart", _UNIT_NAME]),
        ],
        removing=[Step([*_SYSTEMCTL, "disable", "--now", _UNIT_NAME])],
        status_command=[*_SYSTEMCTL, "show", "--property=SubState", _UNIT_NAME],
        when_running="SubState=running",
        starts="when this computer does",
        log=f"journalctl --user-unit {_UNIT_NAME}",
    )


def _quoted(word: str) -> str:
    for plain, escaped in (("\\", "\\\\"), ('"', '\\"'), ("\n", "\\n"), ("%", "%%")):
        word = word.replace(plain, escaped)
    return f'"{word}"' if any(mark in word for mark in " \t\\';") else word


def launch_agent(python: Path, arguments: list[str], log: Path) -> Service:
    """The service on macOS: a launchd agent."""
    file = Path.home() / "Library" / "LaunchAgents" / f"{_LABEL}.plist"
    session = f"gui/{Path.home().stat().st_uid}"
    agent = {
        "Label": _LABEL,
        "ProgramArguments": [str(python), *arguments],
        "RunAtLoad": True,
        "KeepAlive": True,
        "ProcessType": "Interactive",  # Or macOS throttles it.
        "StandardOutPath": str(log),
        "StandardErrorPath": str(log),
    }
    stop = Step(["launchctl", "bootout", f"{session}/{_LABEL}"], may_fail=True)
    # `bootout` returns before the old agent is gone, and `bootstrap` fails until it is.
    start = Step(["launchctl", "bootstrap", session, str(file)], patience=_TIME_TO_STOP)
    return Service(
        file=file,
        text=plistlib.dumps(agent).decode(),
        installing=[stop, start],
        removing=[stop],
        status_command=["launchctl", "print", f"{session}/{_LABEL}"],
        when_running="state = running",
        starts="when you log in",
        log=str(log),
        likely_obstacle=_protected_folder_advice([python, Path(__file__), log]),
    )


def _protected_folder_advice(paths: list[Path]) -> str | None:
    """Return advice if a path is in a folder that macOS lets Terminal read, but not an agent."""
    for name in _PROTECTED_FOLDERS:
        folder = Path.home() / name
        if any(path.is_relative_to(folder) for path in paths):
            return (
                f"macOS keeps services out of {folder}. Move Scorepad's folder and its data "
                "from there to your home folder, and install the service again."
            )
    return None


def scheduled_task(python: Path, arguments: list[str], log: Path) -> Service:
    """The service on Windows: a task that runs at logon."""
    file = user_config_path("scorepad", appauthor=False) / "scheduled-task.xml"
    stop = Step(["schtasks", "/End", *_TASK_NAME], may_fail=True)
    return Service(
        file=file,
        text=_TASK.format(
            user=escape(getpass.getuser()),
            program=escape(str(python.with_name("pythonw.exe"))),  # It opens no window.
            arguments=escape(subprocess.list2cmdline([*arguments, "--log", str(log)])),
        ),
        encoding="utf-16",
        installing=[
            stop,
            Step(["schtasks", "/Create", *_TASK_NAME, "/XML", str(file), "/F"]),
            Step(["schtasks", "/Run", *_TASK_NAME]),
        ],
        removing=[stop, Step(["schtasks", "/Delete", *_TASK_NAME, "/F"], may_fail=True)],
        status_command=["powershell", "-NoProfile", "-Command", _STATE],
        when_running="Running",
        starts="when you log in",
        log=str(log),
    )


def _run(step: Step) -> str:
    deadline = time.monotonic() + step.patience
    while (done := _try(step.command)).returncode and time.monotonic() < deadline:
        time.sleep(_PAUSE)
    if done.returncode and not step.may_fail:
        raise StartError(
            f"“{' '.join(step.command)}” failed: {(done.stderr or done.stdout).strip()}"
        )
    return done.stdout


def _try(command: list[str]) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise StartError(
            f"Can't run {command[0]} ({cause_of(error)}), which services need here."
        ) from error
