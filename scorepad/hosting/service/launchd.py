"""A launch agent on macOS."""

import plistlib
from pathlib import Path

from scorepad.hosting.service.service import Service, Step

_LABEL = "local.scorepad"


def launch_agent(python: Path, arguments: list[str], log: Path) -> Service:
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
    return Service(
        file=file,
        text=plistlib.dumps(agent).decode(),
        installing=[stop, Step(["launchctl", "bootstrap", session, str(file)])],
        removing=[stop],
        asking=["launchctl", "print", f"{session}/{_LABEL}"],
        when_running="state = running",
        starts="when you log in",
        log=str(log),
    )
