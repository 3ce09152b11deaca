"""Sets up `.venv` in the clone, using nothing but the standard library."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepared_python(extras: str = "") -> str:
    """The environment's Python, with Scorepad installed. Needs the internet only the first time."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can say so)
        sys.exit("Scorepad needs Python 3.11 or later.")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + extras.encode()).hexdigest()
    receipt = _VENV / f"installed-{wanted[:16]}"
    if not receipt.exists():
        print("Installing Scorepad into .venv ...", flush=True)
        # Leave a working environment alone: the server may be running from it.
        has_pip = any(_PYTHON.parent.glob("pip*")) and _PYTHON.exists()
        if not has_pip and subprocess.call([sys.executable, "-m", "venv", "--clear", str(_VENV)]):
            sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
        project = f".[{extras}]" if extras else "."
        install = [str(_PYTHON), "-m", "pip", "install", "--quiet", "--editable", project]
        if subprocess.call(install, cwd=ROOT):
            sys.exit("The installation failed. Check the internet connection, and try again.")
        receipt.touch()
    return str(_PYTHON)
