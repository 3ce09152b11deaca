"""A user unit on Linux."""

import getpass
from pathlib import Path

from platformdirs.unix import Unix

from scorepad.hosting.service.service import Service, Step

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
_NAME = "scorepad.service"


def user_unit(python: Path, arguments: list[str], _log: Path) -> Service:
    # systemd reads $ as a variable in the arguments, but not in the program's path.
    words = [str(python), *(argument.replace("$", "$$") for argument in arguments)]
    return Service(
        file=Unix().user_config_path / "systemd" / "user" / _NAME,
        text=_UNIT.format(command=" ".join(map(_quoted, words))),
        installing=[
            # Without this, a user's units run only while that user is logged in.
            Step(["loginctl", "enable-linger", getpass.getuser()]),
            Step([*_SYSTEMCTL, "daemon-reload"]),
            Step([*_SYSTEMCTL, "enable", _NAME]),
            Step([*_SYSTEMCTL, "restart", _NAME]),
        ],
        removing=[Step([*_SYSTEMCTL, "disable", "--now", _NAME])],
        asking=[*_SYSTEMCTL, "show", "--property=SubState", _NAME],
        when_running="SubState=running",
        starts="when this computer does",
        log=f"journalctl --user-unit {_NAME}",
    )


def _quoted(word: str) -> str:
    for plain, escaped in (("\\", "\\\\"), ('"', '\\"'), ("\n", "\\n"), ("%", "%%")):
        word = word.replace(plain, escaped)
    return f'"{word}"' if any(mark in word for mark in " \t\\';") else word
