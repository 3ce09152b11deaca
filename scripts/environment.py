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
# Checks that the environment's Scorepad is this clone. A plain import would always succeed, since
# site-packages has a folder called scorepad that holds only templates and other data.
_FINDS_SCOREPAD_HERE = """
import importlib.util, os, sys
sys.exit(not os.path.samefile(importlib.util.find_spec("scorepad").origin, sys.argv[1]))
"""


def prepared_python(extras: str = "") -> str:
    """Install Scorepad into .venv if needed, and return that Python.

    Only pip needs a network.
    """
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can say so)
        sys.exit("Scorepad needs Python 3.11 or later.")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + extras.encode()).hexdigest()
    receipt = _VENV / f"installed-{wanted[:16]}"
    is_of_this_folder = _succeeds(_FINDS_SCOREPAD_HERE, str(ROOT / "scorepad" / "__init__.py"))
    if not (receipt.exists() and is_of_this_folder):
        print("Installing Scorepad into .venv ...", flush=True)
        # Leave a working environment alone: the server may be running from it.
        # One that was moved or copied is made anew, since its programs name the old folder.
        is_outdated = any(_VENV.glob("installed-*")) and not is_of_this_folder
        make = [sys.executable, "-m", "venv", "--clear", str(_VENV)]
        if (is_outdated or not _succeeds("import pip")) and subprocess.call(make):
            sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
        _install(f".[{extras}]" if extras else ".")
        receipt.touch()
    return str(_PYTHON)


def _succeeds(code: str, *arguments: str) -> bool:
    """Whether the environment's Python, which may be gone, runs the code without an error."""
    try:
        tried = subprocess.run([str(_PYTHON), "-I", "-c", code, *arguments], capture_output=True)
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
