"""Waiting until a service that was just started really serves."""

import time
from pathlib import Path

from scorepad.hosting.health import trouble_at
from scorepad.hosting.listening import noted_address, noted_at

TIME_TO_START = 60.0  # Seconds. A Raspberry Pi may have a database to upgrade first.

_PAUSE = 0.1


def new_server_answers(data_dir: Path, old_note: float | None) -> bool:
    """`old_note` is what `noted_at` gave before the start.

    A server that ran before then doesn't count. It may be the one that holds the port.
    """
    deadline = time.monotonic() + TIME_TO_START
    while time.monotonic() < deadline:
        address = noted_address(data_dir) if noted_at(data_dir) != old_note else None
        if address and not trouble_at(address):
            return True
        time.sleep(_PAUSE)
    return False
