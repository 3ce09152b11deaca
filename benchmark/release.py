"""Which Scorepad is measured: this one, or another release in a clone with its own `.venv`."""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple


class Release(NamedTuple):
    folder: Path
    python: str

    @classmethod
    def in_clone(cls, folder: Path) -> "Release":
        return cls(folder.absolute(), str(folder.absolute() / ".venv/bin/python"))

    def start(
        self, *arguments: str, environment: Mapping[str, str], **options: Any
    ) -> "subprocess.Popen[str]":
        """Run `python -m` in the release's folder, whose code then shadows any installed copy."""
        command = [self.python, "-m", *arguments]
        return subprocess.Popen(command, cwd=self.folder, env=environment, text=True, **options)


THIS_RELEASE = Release(Path(__file__).parent.parent, sys.executable)
