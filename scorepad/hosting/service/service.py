"""A service as data: a file, and the system's commands for it."""

import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from scorepad.hosting.errors import StartError, cause_of

_PAUSE = 0.25  # Seconds between tries.


class Step(NamedTuple):
    command: list[str]
    may_fail: bool = False  # As when it stops what isn't running.
    patience: float = 0  # For how many seconds it is tried again if it fails.


@dataclass(frozen=True, kw_only=True)
class Service:
    file: Path
    text: str
    encoding: str = "utf-8"
    installing: list[Step]
    removing: list[Step]
    asking: list[str]  # Its answer holds `when_running` if it is.
    when_running: str
    starts: str
    log: str
    likely_obstacle: str | None = None  # What to tell the host if it doesn't start.

    @property
    def is_installed(self) -> bool:
        return self.file.exists()

    def is_running(self) -> bool:
        return self.when_running in _run(Step(self.asking, may_fail=True))

    def install(self) -> None:
        """Again over an earlier one, too. A first one that fails leaves nothing behind."""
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
