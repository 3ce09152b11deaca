"""Sets up `.venv` in the clone, using nothing but the standard library."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_OFFLINE = ("NewConnectionError", "ConnectTimeoutError", "ReadTimeoutError", "ProxyError")
_NO_WHEEL = ("building wheel", "build wheel", "metadata-generation-failed", "No matching distr")


def prepared_python(extras: str = "") -> str:
    """The environment's Python, with Scorepad installed. Needs the internet only the first time."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can say so)
        sys.exit("Scorepad needs Python 3.11 or later.")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + extras.encode()).hexdigest()
    receipt = _VENV / f"installed-{wanted[:16]}"
    if not (receipt.exists() and _can_import("scorepad")):
        print("Installing Scorepad into .venv ...", flush=True)
        # Leave a working environment alone: the server may be running from it.
        make = [sys.executable, "-m", "venv", "--clear", str(_VENV)]
        if not _can_import("pip") and subprocess.call(make):
            sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
        _install(f".[{extras}]" if extras else ".")
        receipt.touch()
    return str(_PYTHON)


def _can_import(module: str) -> bool:
    """Not once the environment's Python has been removed or upgraded, or the clone moved."""
    try:
        tried = subprocess.run([str(_PYTHON), "-I", "-c", f"import {module}"], capture_output=True)
    except OSError:
        return False
    return tried.returncode == 0


def _install(project: str) -> None:
    options = ["--quiet", "--prefer-binary", "--editable"]
    install = [str(_PYTHON), "-m", "pip", "install", *options, project]
    done = subprocess.run(install, cwd=ROOT, stderr=subprocess.PIPE, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stderr}\nThe installation failed. {advice_on(done.stderr)}")


def advice_on(failure: str) -> str:
    if any(sign in failure for sign in _OFFLINE):
        return "Check the internet connection, and try again."
    if any(sign in failure for sign in _NO_WHEEL):
        return (
            "A package named above isn't ready for this Python on this system. "
            "Delete .venv, and try again with the Python release before this one."
        )
    return "The lines above say why."
