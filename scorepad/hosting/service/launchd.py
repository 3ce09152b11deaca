"""A launch agent on macOS."""

import plistlib
from pathlib import Path

from scorepad.hosting.service.service import Service, Step

_LABEL = "local.scorepad"
_GUARDED_FOLDERS = ("Desktop", "Documents", "Downloads", "Library/Mobile Documents")
_TIME_TO_STOP = 30  # Seconds.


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
    # `bootout` returns before the old agent is gone, and `bootstrap` fails until it is.
    start = Step(["launchctl", "bootstrap", session, str(file)], patience=_TIME_TO_STOP)
    return Service(
        file=file,
        text=plistlib.dumps(agent).decode(),
        installing=[stop, start],
        removing=[stop],
        asking=["launchctl", "print", f"{session}/{_LABEL}"],
        when_running="state = running",
        starts="when you log in",
        log=str(log),
        likely_obstacle=_guarded_folder_among([python, Path(__file__), log]),
    )


def _guarded_folder_among(paths: list[Path]) -> str | None:
    """Terminal may read these folders, but an agent needs a permission of its own."""
    for name in _GUARDED_FOLDERS:
        folder = Path.home() / name
        if any(path.is_relative_to(folder) for path in paths):
            return (
                f"macOS keeps services out of {folder}. Move Scorepad's folder and its data "
                "from there to your home folder, and install the service again."
            )
    return None
