"""What the host is told when Scorepad can't go on."""

import os
import shlex
import subprocess
import sys


class StartError(Exception):
    """Scorepad can't start, or a command can't be carried out. The message says what to do."""


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def command_line(*arguments: object) -> str:
    """A `scorepad` command that can be pasted into a terminal, whatever is on the PATH."""
    words = [sys.executable, "-m", "scorepad", *map(str, arguments)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
