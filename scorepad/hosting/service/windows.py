"""A scheduled task on Windows."""

import getpass
import subprocess
from pathlib import Path
from xml.sax.saxutils import escape

from platformdirs import user_config_path

from scorepad.hosting.service.service import Service, Step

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
_NAME = ("/TN", "Scorepad")
# schtasks would answer in the user's language.
_STATE = "(Get-ScheduledTask -TaskName Scorepad).State"


def scheduled_task(python: Path, arguments: list[str], log: Path) -> Service:
    file = user_config_path("scorepad", appauthor=False) / "scheduled-task.xml"
    stop = Step(["schtasks", "/End", *_NAME], may_fail=True)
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
            Step(["schtasks", "/Create", *_NAME, "/XML", str(file), "/F"]),
            Step(["schtasks", "/Run", *_NAME]),
        ],
        removing=[stop, Step(["schtasks", "/Delete", *_NAME, "/F"], may_fail=True)],
        asking=["powershell", "-NoProfile", "-Command", _STATE],
        when_running="Running",
        starts="when you log in",
        log=str(log),
    )
