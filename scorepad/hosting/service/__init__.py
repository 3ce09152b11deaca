"""Starting by itself, through what the system has. Each is the user's own, and needs no root."""

import sys
from pathlib import Path

from scorepad.hosting.errors import StartError
from scorepad.hosting.service.launchd import launch_agent
from scorepad.hosting.service.service import Service
from scorepad.hosting.service.systemd import user_unit
from scorepad.hosting.service.windows import scheduled_task

SYSTEMS = {"linux": user_unit, "darwin": launch_agent, "win32": scheduled_task}


def service_for(options: list[str], data_dir: Path, platform: str = sys.platform) -> Service:
    """`options` are those of `scorepad serve`."""
    if platform not in SYSTEMS:
        raise StartError("Scorepad can start by itself only on Linux, macOS and Windows.")
    arguments = ["-m", "scorepad", "serve", *options, "--data-dir", str(data_dir)]
    return SYSTEMS[platform](Path(sys.executable), arguments, data_dir / "scorepad.log")
