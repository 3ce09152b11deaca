"""The error that stops a start or a command, and helpers for wording its message."""

import re
import shlex
import sys
from collections.abc import Sequence

_PLAIN_IN_POWERSHELL = re.compile(r"[\w\\/:.-]+")
# PowerShell treats curly quotes like straight ones.
_POWERSHELLS_QUOTES = re.compile("['\u2018-\u201b]")


class StartError(Exception):
    """Scorepad can't start, or a command can't be carried out. The message says what to do."""


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def command_line(*arguments: object) -> str:
    """A `scorepad` command that can be pasted into a terminal, whatever is on the PATH."""
    # The Windows service runs under pythonw.exe, which prints nothing.
    python = sys.executable.replace("pythonw.exe", "python.exe")
    return for_a_terminal([python, "-m", "scorepad", *map(str, arguments)])


def for_a_terminal(words: Sequence[str], platform: str = sys.platform) -> str:
    """Quote a command for a POSIX shell, or on Windows for PowerShell."""
    if platform != "win32":
        return shlex.join(words)
    line = " ".join(map(_for_powershell, words))
    return f"& {line}" if line.startswith("'") else line  # Without &, it is only a string.


def _for_powershell(word: str) -> str:
    if _PLAIN_IN_POWERSHELL.fullmatch(word):
        return word
    escaped = _POWERSHELLS_QUOTES.sub(lambda quote: quote[0] * 2, word)
    return f"'{escaped}'"
